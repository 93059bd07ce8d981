import base64
import contextlib
import hashlib
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec

CONFIDENTIAL = {f"Basic {base64.b64encode(b'private:s%3Acret').decode()}": "private"}


class Issuer(BaseHTTPRequestHandler):
    """Stands in for an OIDC issuer. It checks PKCE, and each code and refresh token works once."""

    def do_GET(self):
        address, server = urlsplit(self.path), self.server
        if address.path == "/authorization":
            asked = dict(parse_qsl(address.query))
            server.requests.append(asked)
            server.codes[code := secrets.token_hex()] = asked
            back = urlencode((server.refusal or {"code": code}) | {"state": asked["state"]})
            return self.reply({}, 302, location=f"{asked['redirect_uri']}?{back}")
        if address.path == "/keys":
            key = jwt.algorithms.ECAlgorithm.to_jwk(server.key.public_key(), True)
            return self.reply({"keys": [key | {"kid": "k"}]})
        names = ("authorization", "token", "revocation")
        places = {f"{name}_endpoint": f"{server.url}/{name}" for name in names}
        return self.reply({"issuer": server.url, "jwks_uri": f"{server.url}/keys"} | places)

    def do_POST(self):
        form, server = (
            dict(parse_qsl(self.rfile.read(int(self.headers["content-length"])).decode())),
            self.server,
        )
        if self.path == "/revocation":
            server.refresh_tokens.remove(form["token"])
            return self.reply(None)
        if not self.grants(form):
            return self.reply({"error": "invalid_grant"}, 400)
        claims = {"iss": server.url, "aud": "waypost", "sub": "ann", "groups": ["Operators"]}
        claims |= {"exp": time.time() + 600, "jti": secrets.token_hex()}
        server.tokens.append(jwt.encode(claims, jwt.Key.load(server.key, "ES256"), "ES256", {"kid": "k"}))
        server.refresh_tokens.add(refresh_token := secrets.token_hex())
        tokens = {
            "access_token": server.tokens[-1],
            "id_token": "an ID token",
            "refresh_token": refresh_token,
        }
        return self.reply(tokens)

    def grants(self, form):
        if form["grant_type"] == "refresh_token":
            known = form["refresh_token"] in self.server.refresh_tokens
            self.server.refresh_tokens.discard(form["refresh_token"])
            return known
        challenge = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest())
        proof = {
            "code_challenge": challenge.decode().rstrip("="),
            "code_challenge_method": "S256",
            "redirect_uri": form["redirect_uri"],
            "client_id": form.get("client_id") or CONFIDENTIAL.get(self.headers["authorization"]),
        }
        return proof.items() <= self.server.codes.pop(form["code"], {}).items()

    def reply(self, value, status=200, **headers):
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(b"" if value is None else json.dumps(value).encode())

    def log_message(self, *_): ...


@contextlib.contextmanager
def running_issuer():
    with ThreadingHTTPServer(("127.0.0.1", 0), Issuer) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.key = ec.generate_private_key(ec.SECP256R1())
        server.requests, server.codes, server.tokens, server.refresh_tokens = [], {}, [], set()
        server.refusal = None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
