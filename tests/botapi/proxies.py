"""Small servers to stand between the bot and a sandbox. Whatever they are asked for, they lead to that sandbox."""

import asyncio
import base64
import contextlib
import ssl
import subprocess

API_HOST = "telegram.localhost"  # this machine, by a name that the bot does not spare the proxy


def make_certificate(openssl, folder, host=API_HOST):
    """Its file, and the context of a server that shows it."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    options = f"-x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:{host}"
    subprocess.run(
        [openssl, "req", *options.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True
    )
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    return certificate, context


class Relay:
    """Passes bytes on to a port of this machine. With `tls` it is an HTTPS front."""

    def __init__(self, to_port, *, tls=None, login=None):
        self.to_port, self.tls, self.login = to_port, tls, login
        self.asked_for = []
        self._serving = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0, ssl=self.tls)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for task in self._serving:
            task.cancel()
        await asyncio.gather(*self._serving, return_exceptions=True)

    async def greet(self, reader, writer):
        """What to send on first, or None to hang up."""
        return b""

    def _accept(self, reader, writer):
        self._serving.add(asyncio.create_task(self._serve(reader, writer)))

    async def _serve(self, reader, writer):
        with contextlib.closing(writer):
            if (first := await self.greet(reader, writer)) is not None:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.to_port)
                far_writer.write(first)
                await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))


class HttpProxy(Relay):
    async def greet(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if self.login and base64.b64encode(self.login.encode()) not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            return None
        verb, target, _ = head.decode().split(maxsplit=2)
        self.asked_for.append(target.removeprefix("http://").partition(":")[0])
        if verb != "CONNECT":
            return head
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return b""


class SocksProxy(Relay):
    async def greet(self, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await reader.readexactly(1)
        await counted()
        writer.write(b"\5\2" if self.login else b"\5\0")
        if self.login:
            await reader.readexactly(1)
            is_known = b":".join([await counted(), await counted()]).decode() == self.login
            writer.write(b"\1\0" if is_known else b"\1\1")
            if not is_known:
                return None
        await reader.readexactly(4)
        self.asked_for.append((await counted()).decode())
        await reader.readexactly(2)
        writer.write(b"\5\0\0\1" + bytes(6))
        return b""


async def _copy(reader, writer):
    with contextlib.closing(writer):
        while data := await reader.read(65536):
            writer.write(data)
