export { groupedBy } from "../core/basics/collections.ts";
