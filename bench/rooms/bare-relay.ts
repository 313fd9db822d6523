/**
 * The least that a server of rooms could do: pass each message to the four sockets of its room, unread. Its sockets are
 * Deno's own, which are cheaper than those of `ws` that the real server needs for their limit on a message's length.
 */
const rooms = new Map<string, WebSocket[]>();

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  // The line that the real server prints, by which it is known to have started.
  onListen: ({ port }) => console.log(`Mazechomp is at http://127.0.0.1:${port}/`),
}, (request) => {
  const { socket, response } = Deno.upgradeWebSocket(request, { idleTimeout: 0 });
  const room = rooms.get(request.url) ?? [];
  rooms.set(request.url, room);
  socket.onopen = () => room.push(socket);
  socket.onmessage = ({ data }) => {
    for (const each of room) if (each.readyState === WebSocket.OPEN) each.send(data);
  };
  return response;
});
