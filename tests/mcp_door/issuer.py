import contextlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import ec


@contextlib.contextmanager
def running_issuer():
    """Stands in for an OIDC issuer, at which everyone signs in as one of the group `Readers`."""
    key = ec.generate_private_key(ec.SECP256R1())

    class Issuer(BaseHTTPRequestHandler):
        def do_GET(self):
            public = jwt.algorithms.ECAlgorithm.to_jwk(key.public_key(), True) | {"kid": "k"}
            places = {
                f"{name}_endpoint": f"{url}/{name}" for name in ("authorization", "token", "registration")
            }
            about = {"issuer": url, "jwks_uri": f"{url}/keys", "code_challenge_methods_supported": ["S256"]}
            self.reply({"keys": [public]} if self.path == "/keys" else about | places)

        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            if self.path == "/registration":
                return self.reply(json.loads(body) | {"client_id": "ide"})
            claims = {
                "iss": url,
                "aud": "waypost",
                "sub": "ann",
                "exp": time.time() + 600,
                "groups": ["Readers"],
            }
            token = jwt.encode(claims, jwt.Key.load(key, "ES256"), "ES256", {"kid": "k"})
            return self.reply({"access_token": token, "token_type": "Bearer"})

        def reply(self, value):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(value).encode())

        def log_message(self, *_): ...

    with ThreadingHTTPServer(("127.0.0.1", 0), Issuer) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield url
        server.shutdown()
