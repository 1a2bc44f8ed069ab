export default function (config) {
  config.addGlobalData("layout", "story.njk");
  // Git ignores the folder that the benchmark works in, and Eleventy would too.
  config.setUseGitIgnore(false);
  return { dir: { input: "content", includes: "../_includes", output: "dist" }, markdownTemplateEngine: false };
}
