"""The limit for a Python server: uvloop, with a fixed reply at the end of each body."""

import asyncio
import sys

import uvloop

REPLY = b'HTTP/1.1 200 OK\r\nContent-Length: 15\r\n%b\r\n{"valid":true}\n'
STAYING, CLOSING = REPLY % b"", REPLY % b"Connection: close\r\n"


class Echo(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport, self.closes = transport, False

    def data_received(self, data):
        self.closes = self.closes or b" HTTP/1.0" in data[:60]
        if data.endswith(b"}"):
            self.transport.write(CLOSING if self.closes else STAYING)
            if self.closes:
                self.transport.close()


async def serve(port):
    server = await asyncio.get_running_loop().create_server(Echo, "127.0.0.1", port)
    await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(serve(int(sys.argv[1])))
