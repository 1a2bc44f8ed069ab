import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";

export const collections = {
  stories: defineCollection({ loader: glob({ pattern: "*/*.md", base: "./content" }) }),
  boards: defineCollection({ loader: glob({ pattern: "*.json", base: "./content/boards" }) }),
};
