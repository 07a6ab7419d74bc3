import { Decoder, Encoder, type Packet } from 'socket.io-parser';

/** All that is sent is plain JSON, so no message is searched for binary parts first. */
class JsonEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    return [this.encodeAsString(packet)];
  }
}

export const jsonParser = { Encoder: JsonEncoder, Decoder };
