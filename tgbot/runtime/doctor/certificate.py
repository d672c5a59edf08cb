"""Checks of the certificate at the public address."""

import ssl
from typing import Any

from aiohttp import ClientHandlerType, ClientRequest, ClientResponse
from aiohttp.connector import Connection

from tgbot.matches.pace import DAY
from tgbot.runtime.doctor.finding import Finding, fault, ok

SUBJECT = "certificate"
RENEW = "Renew it, and see in the proxy's log why that did not happen by itself."
# These are OpenSSL's codes.
_NOT_YET_VALID, _EXPIRED, _ANOTHER_NAME, _ANOTHER_IP = 9, 10, 62, 64


class CertifiedResponse(ClientResponse):
    """It keeps the certificate, since aiohttp lets go of the connection as soon as a short answer has come."""

    certificate: dict[str, Any]

    async def start(self, connection: Connection) -> ClientResponse:
        self.certificate = connection.transport.get_extra_info("peercert") if connection.transport else {}
        return await super().start(connection)


async def keep_the_certificate(request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
    request.response_class = CertifiedResponse
    return await send(request)


def rejected(error: ssl.SSLCertVerificationError) -> Finding:
    if error.verify_code in (_ANOTHER_NAME, _ANOTHER_IP):
        remedy = "Give the proxy the very name that is in CARTEADO_PUBLIC_URL, and check where that name points."
        return fault(SUBJECT, "it is for another name", remedy)
    if error.verify_code == _EXPIRED:
        return fault(SUBJECT, "it has expired", RENEW)
    if error.verify_code == _NOT_YET_VALID:
        return fault(SUBJECT, "it is not valid yet", "Check the date on this machine and on the proxy's.")
    remedy = "Phones need one from a public authority, sent with its whole chain. Caddy or a tunnel gets one for you."
    return fault(SUBJECT, f"it is not trusted ({error.verify_message})", remedy)


def check_expiry(certificate: dict[str, Any], now: float) -> Finding:
    """Renewal is usual with a third of its life left, and some certificates live for only six days."""
    start, end = (ssl.cert_time_to_seconds(certificate[key]) for key in ("notBefore", "notAfter"))
    left = end - now
    time_left = f"{left / DAY:.0f} days" if left >= 2 * DAY else f"{left / 3600:.0f} h"
    if left < min(14 * DAY, (end - start) / 5):
        return fault(SUBJECT, f"it expires in {time_left}", RENEW)
    return ok(SUBJECT, f"this machine trusts it, and it lasts another {time_left}")
