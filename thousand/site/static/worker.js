// The worker, which answers each of the page's messages in turn, once what it did is stored.
// The build puts SITE, store.js and python.js before this.

async function start() {
  const opening = Store.open();
  const pyodide = await startPython((progress) => postMessage({ progress }));
  const store = await opening;
  const host = pyodide.pyimport("thousand.site.host").BrowserHost(store?.image && pyodide.toPy(store.image));
  return { pyodide, store, host };
}

const started = (self.started = start());
let queue = started;
let waiting = 0;
let shown;

async function answer({ event, query, isLasting }) {
  const { pyodide, store, host } = await started;
  const restart = (failure = "") => host.restart(store.image && pyodide.toPy(store.image), query, failure);
  if (await store?.isBehind().catch(() => false)) {
    await store.read();
    restart();
  }
  const message = [JSON.stringify(event), !store ? "refused" : isLasting || !store.image ? "lasting" : "may-be-cleared"];
  const pictures = host.receive(...message);
  if (pictures) host.receive(...message, JSON.stringify(await reencode(...JSON.parse(pictures))));
  const image = store && bytesOf(host.unstored_image());
  const failure = image && (await store.write(image));
  if (failure === "overtaken") await store.read();
  if (failure) restart(failure);
  else if (image) host.mark_stored();
  const { html } = host;
  postMessage({ isAnswer: true, html: html === shown ? undefined : html, hasStored: Boolean(store?.image) });
  shown = html;
  if (event.do === "hello") {
    pyodide.runPython("import gc; gc.freeze(); gc.enable()");
    fetchTheRest().then(() => postMessage({ hasEverything: true }));
  }
}

// What thousand/parsing/pictures.py does with Pillow. Files go in and come out in base64.
async function reencode(jobs, quality, mostMegapixels) {
  const one = async ([file, width, height, crops]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0))]));
    if (image.width * image.height > mostMegapixels * 1e6) return "";
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    const scale = Math.max(width / image.width, height / image.height);
    const [wide, high] = crops ? [image.width * scale, image.height * scale] : [width, height];
    Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
    pen.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high);
    image.close();
    const jpeg = await pen.canvas.convertToBlob({ type: "image/jpeg", quality: quality / 100 });
    return new FileReaderSync().readAsDataURL(jpeg).split(",")[1];
  };
  const encoded = [];
  for (const job of jobs) encoded.push(await one(job).catch(() => ""));
  return encoded;
}

// Jobs run one at a time, and only while no message waits. The pause lets one come in.
function workWhenIdle() {
  setTimeout(async () => {
    const { host } = await started;
    if (!waiting && host.work()) workWhenIdle();
  }, 20);
}

function fail(error) {
  console.error(error);
  postMessage({ hasFailed: true });
}

started.catch(fail);
self.onmessage = ({ data }) => {
  waiting++;
  queue = queue.then(() => answer(data)).then(() => --waiting || workWhenIdle());
  queue.catch(fail);
};
