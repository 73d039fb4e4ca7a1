import type { Page } from "playwright-core";

export type Part = Pick<DOMRect, "x" | "y" | "width" | "height">;

/** Draws a picture, and returns the red, green and blue of each pixel in some parts of it, row by row. */
export async function pixelsOf(page: Page, ...parts: Part[]): Promise<number[][][]> {
  const texts = await page.evaluate((wanted) => {
    // The picture can be read only in the task that drew it.
    lukao.display.draw(2);
    return wanted.map(({ x, y, width, height }) => {
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(document.getElementById("scene"), -x, -y);
      return pen.getImageData(0, 0, width, height).data.join();
    });
  }, parts);
  return texts.map((text) => {
    const values = text.split(",").map(Number);
    return Array.from({ length: values.length / 4 }, (_, pixel) => values.slice(4 * pixel, 4 * pixel + 3));
  });
}

/** The same for one element's place, once that has stopped growing. */
export async function pixelsIn(page: Page, id: string): Promise<number[][]> {
  const element = page.locator(`#${id}`);
  await element.evaluate((shown) => Promise.all(shown.getAnimations().map(({ finished }) => finished)));
  const [pixels] = await pixelsOf(page, await element.boundingBox());
  return pixels;
}

/** From now on the page does all of its own work, but the emulated graphics card fills no pixels. */
export async function stopRasterising(page: Page, selector = "#scene"): Promise<void> {
  await page.locator(selector).evaluate((canvas: HTMLCanvasElement) => {
    const gl = canvas.getContext("webgl2");
    const drawing = ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
    for (const name of [...drawing, "clear", "blitFramebuffer", "generateMipmap"]) {
      gl[name] = () => {};
    }
    gl.getExtension("WEBGL_multi_draw").multiDrawArraysWEBGL = () => {};
  });
}

/** Of a picture with its mirrors and shadows, once everything has been built. */
export function costOf(page: Page): Promise<{ calls: number; triangles: number }> {
  return page.evaluate(() => {
    lukao.display.draw(1);
    lukao.display.draw(1);
    return lukao.display.stage.cost;
  });
}

/** Over HTTP since the page was loaded, with headers. */
export function bytesTransferred(page: Page): Promise<number> {
  return page.evaluate(() =>
    performance
      .getEntries()
      .reduce((sum, entry) => sum + ((entry as PerformanceResourceTiming).transferSize ?? 0), 0),
  );
}
