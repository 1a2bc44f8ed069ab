import { testCases } from "../../testing/cases.ts";

testCases(new URL("cases", import.meta.url));
