// Four clients that open a room on 20,000 words, leave it and open another, as fast as the server lets them.
import { io } from 'socket.io-client';

const lettersOf = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
const words = Array.from({ length: 20_000 }, (_, index) => lettersOf(500_000 + index * 37));
const create = { type: 'create', name: 'Host', seats: 2, setup: { game: 'chain', words } };

for (let count = 0; count < 4; count++) {
  const socket = io(`http://${process.argv[2]}`, { auth: { protocol: 1 }, forceNew: true, transports: ['websocket'] });
  socket.on('message', ({ type, reason, message }) => {
    if (type === 'seated') {
      console.log('opened');
      socket.send({ type: 'leave' }).send(create);
    } else if (reason === 'too-fast') setTimeout(() => socket.send(create), 500);
    else if (type === 'refused') throw new Error(message);
  });
  socket.send(create);
}
