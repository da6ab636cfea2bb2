const FLOAT = 5126;
const UNSIGNED_SHORT = 5123;
const SIZES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 } as const;

function chunk(type: string, data: Buffer, filler: number): Buffer {
  const padded = Buffer.concat([data, Buffer.alloc(-data.length & 3, filler)]);
  const header = Buffer.alloc(8);
  header.writeUInt32LE(padded.length);
  header.write(type, 4);
  return Buffer.concat([header, padded]);
}

/** Collects binary data, and packs it with a glTF document. Methods give the index of what they add. */
export class GlbWriter {
  private readonly bufferViews: object[] = [];
  private readonly accessors: object[] = [];
  private data = Buffer.alloc(0);

  view(bytes: Uint8Array): number {
    const view = { buffer: 0, byteOffset: this.data.length, byteLength: bytes.length };
    this.data = Buffer.concat([this.data, bytes, Buffer.alloc(-bytes.length & 3)]);
    return this.bufferViews.push(view) - 1;
  }

  accessor(type: keyof typeof SIZES, values: Float32Array | Uint16Array): number {
    const size = SIZES[type];
    const bound = (pick: (a: number, b: number) => number) =>
      Array.from({ length: size }, (_, lane) =>
        Array.from(values)
          .filter((_, index) => index % size === lane)
          .reduce((a, b) => pick(a, b)),
      );
    const accessor = {
      type,
      bufferView: this.view(new Uint8Array(values.buffer)),
      componentType: values instanceof Float32Array ? FLOAT : UNSIGNED_SHORT,
      count: values.length / size,
      min: bound(Math.min),
      max: bound(Math.max),
    };
    return this.accessors.push(accessor) - 1;
  }

  pack(document: object): Buffer {
    const { accessors, bufferViews, data } = this;
    const buffers = [{ byteLength: data.length }];
    const json = { asset: { version: '2.0' }, accessors, bufferViews, buffers, ...document };
    const body = Buffer.concat([
      chunk('JSON', Buffer.from(JSON.stringify(json)), 0x20),
      chunk('BIN', data, 0),
    ]);
    const header = Buffer.alloc(12);
    header.write('glTF');
    header.writeUInt32LE(2, 4);
    header.writeUInt32LE(header.length + body.length, 8);
    return Buffer.concat([header, body]);
  }
}
