declare namespace App {
  interface Locals {
    readonly props: import("./frame.ts").Framed;
    readonly writer: import("./page-writer.ts").PageWriter;
    /** Set by the error page, since Astro answers with a status and never throws. */
    error?: unknown;
  }
}
