"""A stand-in for a push service, on loopback. It holds its browsers' keys too, so it reads what it is sent."""

import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

HANG, HANG_UP = "hang", "hang up"


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


class Post(NamedTuple):
    message: dict
    headers: object
    size: int
    signer: str
    claims: dict


class Inbox:
    """One browser. `answers` are given in turn, and then 201: a status, a status with headers, or a way to fail."""

    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = endpoint
        self.subscription = {"endpoint": endpoint, "keys": {"p256dh": encoded(public), "auth": encoded(self._auth)}}
        self.posts, self.answers = [], []

    def receive(self, headers, body):
        token, signer = (part.partition("=")[2] for part in headers["Authorization"].split(","))
        signed, _, signature = token.rpartition(".")
        halves = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(signer))
        key.verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        message = json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
        self.posts.append(Post(message, headers, len(body), signer, json.loads(decoded(signed.split(".")[1]))))
        return self.answers.pop(0) if self.answers else 201

    def take(self):
        """The kinds of news in each message since the last call."""
        messages, self.posts = [post.message for post in self.posts], []
        return [[news["kind"] for news in each["rooms"]] + ["daily"] * each["daily"] for each in messages]


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.inboxes = {}
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def new_inbox(self):
        path = f"/send/{len(self.inboxes)}"
        return self.inboxes.setdefault(path, Inbox(self.origin + path))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        answer = self.server.inboxes[self.path].receive(
            self.headers, self.rfile.read(int(self.headers["Content-Length"]))
        )
        if answer == HANG:
            self.server.closing.wait()
        elif answer != HANG_UP:
            status, headers = answer if isinstance(answer, tuple) else (answer, {})
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()

    def log_message(self, *_):
        pass
