// Reading and writing bytes, and the LEB128 numbers that wasm is made of.

/** A place in some bytes. */
export class Cursor {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  read() {
    return this.bytes[this.at++];
  }

  /** @param {number} byte */
  write(byte) {
    this.bytes[this.at++] = byte;
  }

  /** @param {number} count */
  readBytes(count) {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  /** @param {Uint8Array} bytes */
  writeBytes(bytes) {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** Returns what has been written, and starts again over it. */
  take() {
    const written = this.bytes.subarray(0, this.at);
    this.at = 0;
    return written;
  }

  /** An unsigned LEB128 number. */
  readNumber() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.read();
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value;
    }
  }

  /** @param {number} value */
  writeNumber(value) {
    for (; value > 0x7f; value >>>= 7) this.write(value | 0x80);
    this.write(value);
  }

  /**
   * @param {Cursor} from
   * @param {number} count
   */
  copy(from, count) {
    for (; count > 0; count--) this.write(from.read());
  }

  /**
   * Copies LEB128 numbers of any sign and length, as they are spelt.
   * @param {Cursor} from
   * @param {number} count
   */
  copyNumbers(from, count) {
    while (count > 0) {
      const byte = from.read();
      this.write(byte);
      if (!(byte & 0x80)) count--;
    }
  }

  /**
   * Copies an unsigned number, and returns it.
   * @param {Cursor} from
   */
  copyNumber(from) {
    const number = from.readNumber();
    this.writeNumber(number);
    return number;
  }
}
