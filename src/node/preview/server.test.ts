import { get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { textFile } from "../build/site-file.ts";
import { Preview } from "./server.ts";

const page = (address, words) => textFile(address, null, () => `<body>${words}</body>`);

async function previewOf(...files) {
  const preview = new Preview((error) => ({ heading: "Error", text: error.message, isGrave: true }));
  const { port } = new URL(await preview.listen(0));
  onTestFinished(() => preview.close());
  await preview.refresh(async () => ({ files }));
  const ask = (path, host = `localhost:${port}`) =>
    new Promise((resolve) =>
      get({ host: "127.0.0.1", port, path, headers: { host } }, async (response) =>
        resolve({ status: response.statusCode, ...response.headers, body: await text(response) }),
      ),
    );
  return { preview, ask };
}

test("files are found by their address on the site, and nowhere else", async () => {
  const style = textFile("a.css", null, () => "b {}");
  const { ask } = await previewOf(page("été/index.html", "Summer"), page("404.html", "Lost"), style);
  expect(await ask("/%C3%A9t%C3%A9/?a=1")).toMatchObject({ status: 200, body: expect.stringContaining("Summer") });
  expect(await ask("/%C3%A9t%C3%A9")).toMatchObject({ status: 302, location: "/%C3%A9t%C3%A9/" });
  expect(await ask("/a.css")).toMatchObject({ "content-type": "text/css; charset=utf-8", body: "b {}" });
  for (const path of ["/../package.json", "/%2e%2e/package.json", "/package.json", "/%"]) {
    expect(await ask(path)).toMatchObject({ status: 404, body: expect.stringContaining("Lost") });
  }
});

test("a request under another host's name is refused", async () => {
  const { ask } = await previewOf(page("index.html", "Draft"));
  expect(await ask("/", "localhost.example.org")).toMatchObject({ status: 403, body: "Forbidden" });
});

test("a problem is laid over the last good page, as text, until it is mended", async () => {
  const { preview, ask } = await previewOf(page("index.html", "Good"));
  preview.refresh(() => Promise.reject(new Error("<b>Bad")));
  expect((await ask("/")).body).toMatch(/Good.*&#60;b&#62;Bad/s);
  preview.refresh(async () => ({ files: [page("index.html", "Mended")] }));
  expect((await ask("/")).body).toMatch(/^<body>Mended<script/);
});

test("a file that cannot be made is explained", async () => {
  const { ask } = await previewOf(textFile("a.webp", null, () => Promise.reject(new Error("Damaged"))));
  expect(await ask("/a.webp")).toMatchObject({ status: 500, body: expect.stringContaining("Damaged") });
});
