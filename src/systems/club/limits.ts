/** Far above real use. docs/limits.md lists them. */
export const MOST = { formulaLength: 500, figures: 50, rules: 100 } as const;
