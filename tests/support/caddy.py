"""A real Caddy that stays on this machine, with its own authority, which nothing but the test trusts."""

import asyncio
import contextlib
import ssl

from tests.support.postgres import free_port
from tests.support.programs import until

# `local_certs` is `tls internal` for every site, so the site itself can stay as it is shipped.
ON_THIS_MACHINE = """{
	admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	local_certs
	skip_install_trust
	ocsp_stapling off
}
"""


class Caddy:
    def __init__(self, program, folder):
        self.url = f"https://127.0.0.1:{free_port()}"
        self.root = folder / "caddy/pki/authorities/local/root.crt"
        self._program, self._folder, self._log = program, folder, folder / "caddy.log"
        self._process = None

    async def start(self, site, **variables):
        (self._folder / "Caddyfile").write_text(ON_THIS_MACHINE + site)
        variables |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._folder))
        with self._log.open("w") as log:
            self._process = await asyncio.create_subprocess_exec(
                self._program, "run", cwd=self._folder, env=variables, stdout=log, stderr=log
            )
        await until(lambda: "certificate obtained" in self._log.read_text() or self._process.returncode is not None)
        assert self._process.returncode is None, self._log.read_text()
        self.tls = ssl.create_default_context(cafile=self.root)
        await self._until_it_shakes_hands()

    async def stop(self):
        if self._process:
            with contextlib.suppress(ProcessLookupError):
                self._process.kill()
            await self._process.wait()

    async def _until_it_shakes_hands(self):
        """Caddy logs a certificate a moment before it uses it."""
        async with asyncio.timeout(60):
            while True:
                with contextlib.suppress(OSError):
                    _, writer = await asyncio.open_connection("127.0.0.1", self.url.rpartition(":")[2], ssl=self.tls)
                    return writer.close()
                await asyncio.sleep(0.01)
