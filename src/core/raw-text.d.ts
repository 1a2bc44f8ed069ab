/** A file's text, which the bundler supplies. */
declare module "*?raw" {
  const text: string;
  export default text;
}
