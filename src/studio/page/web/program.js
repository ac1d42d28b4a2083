// The program, in a worker. It takes one order at a time.

/** @import { Files } from "./database.js" */

/**
 * @typedef {object} ProgramReply
 * @property {number} status
 * @property {string} mediaType
 * @property {Uint8Array<ArrayBuffer>} body
 * @property {Files} changes What the request has done to the project.
 */

/**
 * What each order takes, and what it gives.
 * @typedef {object} Orders
 * @property {(locale: string) => void} start
 * @property {(files: Files) => void} load
 * @property {(names: string[]) => Files} files
 * @property {(url: string, body?: Uint8Array) => ProgramReply | null} ask Null if it must be asked again.
 * @property {() => void} takeBack
 * @property {() => void} warmUp
 * @property {() => boolean} work
 * @property {(book: string) => void} giveUp
 */

/** The worker could not start, or has been brought down, most likely for want of memory. */
export class Breakdown extends Error {}

export class Program {
  /** @param {(progress: { done: number, total: number }) => void} onProgress */
  constructor(onProgress) {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {{ resolve: (result: never) => void, reject: (error: Error) => void } | null} */
    this.underWay = null;
    /** The order that is under way goes on only while this address is valid. */
    this.permit = "";
    /** @type {string | null} */
    this.bookBeingBuilt = null;
    /** @type {Breakdown | null} */
    this.breakdown = null;
    this.worker.onmessage = ({ data }) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("building" in data) this.bookBeingBuilt = data.building;
      else if ("fault" in data) this.breakDown(data.fault);
      else this.underWay?.resolve(/** @type {never} */ (data.result));
    };
    this.worker.onerror = ({ message }) => this.breakDown(message ?? "it could not be fetched");
  }

  /** @param {string} cause */
  breakDown(cause) {
    this.worker.terminate();
    this.breakdown = new Breakdown(cause);
    this.underWay?.reject(this.breakdown);
  }

  /**
   * @template {keyof Orders} Name
   * @param {Name} name
   * @param {Parameters<Orders[Name]>} parameters
   * @returns {Promise<ReturnType<Orders[Name]>>}
   */
  order(name, ...parameters) {
    if (this.breakdown) return Promise.reject(this.breakdown);
    this.interrupt();
    this.permit = URL.createObjectURL(new Blob());
    this.worker.postMessage({ name, parameters, permit: this.permit });
    return new Promise((resolve, reject) => (this.underWay = { resolve, reject }));
  }

  /**
   * Has long work pause soon. A busy worker hears no messages, and shared memory needs special
   * headers, but a worker can find out at any moment that an address has been revoked.
   */
  interrupt() {
    URL.revokeObjectURL(this.permit);
  }
}
