declare namespace App {
  interface Locals {
    readonly props: import("./frame.ts").Framed;
    readonly writer: import("./page-writer.ts").PageWriter;
    /** Set by the error page, since Astro answers with a status and never throws. */
    error?: unknown;
  }
}

/** The address of the orders page's script in each language, set by scripts/compile-theme.ts. */
declare const ORDERS_SCRIPTS: Record<import("../core/language/phrase.ts").Language, string>;
