"""A backend service that counts the patients in hospital: service.py FHIR_BASE [JWKS_PORT]

It makes a key for this one run and publishes the public half. A real service keeps its key.
"""

import json
import secrets
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
from joserfc import jwt
from joserfc.jwk import ECKey

CLIENT = "census-service"
KEY = ECKey.generate_key("P-384", auto_kid=True)


class Jwks(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"keys": [KEY.as_dict(private=False)]}).encode())


def access_token(base):
    url = httpx.get(f"{base}/.well-known/smart-configuration").json()["token_endpoint"]
    claims = {
        "iss": CLIENT,
        "sub": CLIENT,
        "aud": url,
        "exp": int(time.time()) + 300,
        "jti": secrets.token_hex(),
    }
    form = {
        "grant_type": "client_credentials",
        "scope": "system/Encounter.rs",
        "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
        "client_assertion": jwt.encode({"alg": "ES384", "kid": KEY.kid}, claims, KEY, ["ES384"]),
    }
    reply = httpx.post(url, data=form, timeout=30).json()
    return reply.get("access_token") or sys.exit(reply["error_description"])


def main(base, port="8091"):
    publisher = HTTPServer(("127.0.0.1", int(port)), Jwks)
    threading.Thread(target=publisher.serve_forever, daemon=True).start()
    headers = {"Authorization": f"Bearer {access_token(base)}"}
    visits = httpx.get(f"{base}/Encounter?status=in-progress&_count=0", headers=headers)
    print(visits.raise_for_status().json()["total"], "visits are in progress")


if __name__ == "__main__":
    main(*sys.argv[1:])
