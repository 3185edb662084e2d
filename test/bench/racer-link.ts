import WebSocket from 'ws';

const [OPENED, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40', '42'];

// A room's racers get the same text one after another, so it is parsed once for them all.
let last = { text: '', message: undefined };

/**
 * Speaks Socket.IO's wire format over a bare WebSocket. A thousand of its own clients would take as much of the
 * machine as the server does, and their queues would then be measured too.
 */
export function connect(address) {
  const socket = new WebSocket(`ws://${address}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  const listeners = new Set<(message) => void>();
  const connected = new Promise<void>((resolve) => {
    socket.on('message', (bytes) => {
      const text = bytes.toString();
      if (text.startsWith(EVENT)) {
        if (text !== last.text) last = { text, message: JSON.parse(text.slice(EVENT.length))[1] };
        for (const listener of listeners) listener(last.message);
      } else if (text === PING) socket.send(PONG);
      else if (text.startsWith(CONNECT)) resolve();
      else if (text.startsWith(OPENED)) socket.send(CONNECT + JSON.stringify({ protocol: 1 }));
    });
  });
  const link = {
    send: (message) => socket.send(EVENT + JSON.stringify(['message', message])),
    onMessage: (listener) => listeners.add(listener),
    next: (wanted) =>
      new Promise((resolve) => {
        const listener = (message) => wanted(message) && listeners.delete(listener) && resolve(message);
        listeners.add(listener);
      }),
    close: () => socket.close(),
  };
  return connected.then(() => link);
}
