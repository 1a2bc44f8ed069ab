declare namespace App {
  interface Locals {
    readonly props: import("./frame.ts").Framed;
    readonly pen: import("./pen.ts").Pen;
    /** Set by the error page, since Astro answers with a status and never throws. */
    error?: unknown;
  }
}
