import { Command } from "commander";

export async function main(args: string[]): Promise<number> {
  await new Command("chronicle").parseAsync(args, { from: "user" });
  return 0;
}
