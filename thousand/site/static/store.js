// The database's image in IndexedDB, in chunks, so that a move writes only what it changed.
// Each write names the version that it builds on, so a tab can never write over another's work.

const CHUNK_BYTES = 16384;
const HEAD = "head";

const requested = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function isSameChunk(first, second) {
  if (first.length !== second?.length) return false;
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

class Store {
  image; // What was last read or written, or nothing if the store is empty.
  #version = 0;
  #database;

  // Nothing, if the browser refuses. Sites in different folders of one host have a store each.
  static async open() {
    const store = new Store();
    try {
      await store.read();
      return store;
    } catch (error) {
      console.error(error);
    }
  }

  // A browser may close the connection of a page that sleeps, so it is opened again if need be.
  async #chunks(mode) {
    const begin = () => this.#database.transaction("chunks", mode, { durability: "strict" }).objectStore("chunks");
    try {
      return begin();
    } catch {
      const opening = indexedDB.open(`thousand ${ROOT.pathname}`, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("chunks");
      this.#database = await requested(opening);
      this.#database.onversionchange = () => this.#database.close();
      return begin();
    }
  }

  async read() {
    const chunks = await this.#chunks("readonly");
    const [head, parts] = await Promise.all([chunks.get(HEAD), chunks.getAll(IDBKeyRange.upperBound(Infinity))].map(requested));
    this.#version = head?.version ?? 0;
    this.image = head && new Uint8Array(head.size);
    if (head) parts.forEach((part, index) => this.image.set(part, index * CHUNK_BYTES));
  }

  // Whether another tab has written since this one last looked.
  async isBehind() {
    const head = await requested((await this.#chunks("readonly")).get(HEAD));
    return (head?.version ?? 0) !== this.#version;
  }

  // All or nothing. It resolves once the image is on disk, or else to why it is not.
  async write(image) {
    try {
      const chunks = await this.#chunks("readwrite");
      if (((await requested(chunks.get(HEAD)))?.version ?? 0) !== this.#version) return "overtaken";
      const version = Math.random();
      await new Promise((resolve, reject) => {
        chunks.transaction.oncomplete = resolve;
        chunks.transaction.onabort = () => reject(chunks.transaction.error);
        try {
          this.#putChanges(chunks, image, version);
        } catch (error) {
          reject(error);
          chunks.transaction.abort();
        }
      });
      [this.image, this.#version] = [image, version];
    } catch (error) {
      console.error(error);
      return error?.name === "QuotaExceededError" ? "full" : "failed";
    }
  }

  #putChanges(chunks, image, version) {
    const count = Math.ceil(image.length / CHUNK_BYTES);
    for (let index = 0; index < count; index++) {
      const [from, to] = [index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES];
      if (!isSameChunk(image.subarray(from, to), this.image?.subarray(from, to))) chunks.put(image.slice(from, to), index);
    }
    chunks.delete(IDBKeyRange.bound(count, Infinity));
    chunks.put({ version, size: image.length }, HEAD);
  }
}
