// What we use of the module that wasm-bindgen makes from mod.rs.

export default function load(source: { module_or_path: Uint8Array }): Promise<unknown>;
export function initSync(source: { module: Uint8Array }): unknown;

export class Tab {
  static new(locale: string): Tab;
  static fixed_paths(): string[];
  load(name: string, bytes: Uint8Array | null): void;
  file(name: string): Uint8Array | undefined;
  ask(address: string, body?: Uint8Array): TabReply | undefined;
  changed(): string[];
  take_back(): void;
  work(): boolean;
  next_book(): string | undefined;
  give_up(book: string): void;
  free(): void;
}

export class TabReply {
  status(): number;
  media_type(): string;
  into_body(): Uint8Array;
}
