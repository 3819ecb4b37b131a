"""A small Discord on loopback: its gateway, and as much of its REST API as a bot like ours uses.

Whatever breaks a published limit is refused as Discord would refuse it, and noted in `faults`.
"""

import asyncio
import json
import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from aiohttp import WSMsgType, web

from tests.discord import published
from tests.discord.published import EPHEMERAL, PERMISSIONS, BrokenLimitError, need

TOKEN = "stand-in.t0ken.never-to-be-shown"
APPLICATION = 1_100_000_000_000_000_001
GUILD = 1_100_000_000_000_000_002
BOT = {"id": str(APPLICATION), "username": "Dustup", "discriminator": "0", "avatar": None}
BOT["bot"] = True
_BUCKET, _BUCKET_SECONDS = 5, 0.1  # requests on a route in a channel; Discord's last longer


@dataclass
class Message:
    id: int
    channel: int
    author: dict
    content: str = ""
    components: list = field(default_factory=list)
    only_for: int | None = None
    interaction: int | None = None
    pinged: set = field(default_factory=set)
    is_deleted: bool = False
    is_loading: bool = False

    @property
    def buttons(self):
        return {it["label"]: it["custom_id"] for row in self.components for it in row["components"]}

    def as_json(self):
        ids = {"id": str(self.id), "channel_id": str(self.channel)}
        ids |= {"webhook_id": str(APPLICATION)} if self.interaction else {}
        flags = EPHEMERAL if self.only_for else 0
        shown = {"content": self.content, "components": self.components, "flags": flags}
        return ids | shown | {"type": 20 if self.interaction else 0, "author": self.author}


@dataclass
class Interaction:
    id: int
    type: int
    user: int
    channel: int
    made_at: float
    callback: dict | None = None
    replies: list = field(default_factory=list)


@dataclass
class _Session:
    id: str
    events: list = field(default_factory=list)
    socket: web.WebSocketResponse | None = None


class RefusedError(Exception):
    def __init__(self, status, code, message):
        self.response = _json({"code": code, "message": message}, status)


class StandIn:
    def __init__(self):
        self.faults, self.commands, self.messages, self.interactions = [], [], {}, {}
        self.requests = []  # each one's method, path and body
        self.denied = defaultdict(set)  # the bot's permissions, by channel
        self.threads, self.deleted_channels = set(), set()
        self.application = {"bot_public": False}
        self.identified = self.resumed = 0
        self.meddle = None  # is called with "before" or "after" and a request, and may answer it
        self.is_down = False  # the gateway lets nobody in
        self.session = None
        self._ids = count(1_200_000_000_000_000_000)
        self._skipped, self._nonces, self._recent, self._buckets = 0.0, {}, deque(), {}
        self.app = web.Application(middlewares=[self._guard])
        messages, hook = "/api/channels/{channel}/messages", "/api/webhooks/{application}/{token}"
        self.app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/users/@me", self._me),
                web.get("/api/oauth2/applications/@me", self._application),
                web.put("/api/applications/{application}/commands", self._register),
                web.get(messages, self._history),
                web.post(messages, self._create),
                web.patch(messages + "/{message}", self._edit),
                web.delete(messages + "/{message}", self._delete),
                web.post("/api/interactions/{interaction}/{token}/callback", self._callback),
                web.patch(hook + "/messages/@original", self._edit_reply),
                web.post(hook, self._follow_up),
            ]
        )

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.1)
        self.call(self._runner.setup())
        self.call(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.port = self._runner.addresses[0][1]
        return self

    def __exit__(self, *_):
        self.call(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def now(self):
        return time.monotonic() + self._skipped

    def skip(self, seconds):
        self._skipped += seconds

    def new_id(self):
        return next(self._ids)

    @property
    def is_connected(self):
        return bool(self.session and self.session.socket is not None)

    def permissions(self, channel):
        denied = {"Manage Channels", *self.denied[channel]}
        return sum(bit for name, bit in PERMISSIONS.items() if name not in denied)

    def interact(self, type, user, channel, payload):
        it = Interaction(self.new_id(), type, user, channel, self.now())
        self.interactions[it.id] = it
        ids = {"id": str(it.id), "token": f"token-{it.id}", "application_id": str(APPLICATION)}
        about = {"type": type, "version": 1, "attachment_size_limit": 1}
        about["app_permissions"] = str(self.permissions(channel))
        self.call(self._dispatch("INTERACTION_CREATE", ids | about | payload))
        return it

    def drop(self, *, forget=False, code=4000):
        """The connection. A session that is not forgotten can be resumed."""
        session = self.session
        socket, session.socket = session.socket, None
        if forget:
            self.session = None
        self.call(socket.close(code=code))

    # The gateway

    async def _dispatch(self, name, data):
        if session := self.session:
            event = {"op": 0, "t": name, "s": len(session.events) + 1, "d": data}
            session.events.append(event)
            if session.socket is not None and not session.socket.closed:
                await _send(session.socket, event)

    async def _gateway(self, request):
        await (socket := web.WebSocketResponse(timeout=0.1)).prepare(request)
        while self.is_down:
            await asyncio.sleep(0.01)
        await _send(socket, {"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            if frame.type is WSMsgType.TEXT:
                await self._hear(socket, **json.loads(frame.data))
        if self.session and self.session.socket is socket:
            self.session.socket = None
        return socket

    async def _hear(self, socket, op, d):
        if op == 1:
            await _send(socket, {"op": 11})
        elif d["token"] != TOKEN:
            await socket.close(code=4004)
        elif op == 2 and d["intents"] & published.PRIVILEGED_INTENTS:
            self.faults.append("a privileged intent")
            await socket.close(code=4014)
        elif op == 2:
            self.session = _Session(str(self.identified), socket=socket)
            again = f"ws://127.0.0.1:{self.port}/gateway"
            ready = {"user": BOT, "guilds": [], "resume_gateway_url": again}
            await self._dispatch("READY", ready | {"session_id": self.session.id})
            self.identified += 1
        elif op == 6 and self.session and self.session.id == d["session_id"]:
            for event in self.session.events[d["seq"] :]:
                await _send(socket, event)
            self.session.socket = socket
            await self._dispatch("RESUMED", {})
            self.resumed += 1
        else:
            await _send(socket, {"op": 9, "d": False})

    # The REST API

    @web.middleware
    async def _guard(self, request, handler):
        if not request.path.startswith("/api"):
            return await handler(request)
        request.body = await request.json() if request.can_read_body else {}
        self.requests.append((request.method, request.path, request.body))
        if (instead := self._meddled("before", request)) is not None:
            return instead
        try:
            headers = {} if "token" in request.match_info else self._admit(request)
            response = await handler(request)
            response.headers.update(headers)
        except RefusedError as refusal:
            response = refusal.response
        except (BrokenLimitError, KeyError, web.HTTPNotFound, web.HTTPMethodNotAllowed) as error:
            self.faults.append(f"{request.method} {request.path}: {error!r}")
            response = _json({"code": 50035, "message": "Invalid Form Body"}, 400)
        instead = self._meddled("after", request)
        return response if instead is None else instead

    def _meddled(self, when, request):
        return self.meddle(when, request) if self.meddle else None

    def _admit(self, request):
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise RefusedError(401, 0, "401: Unauthorized")
        now = time.monotonic()
        while self._recent and self._recent[0] < now - 1:
            self._recent.popleft()
        self._recent.append(now)
        need(len(self._recent) <= published.REQUESTS_A_SECOND, "over 50 requests in a second")
        if not (channel := int(request.match_info.get("channel", 0))):
            return {}
        if channel in self.deleted_channels:
            raise RefusedError(404, 10003, "Unknown Channel")
        if "View Channel" in self.denied[channel]:
            raise RefusedError(403, 50001, "Missing Access")
        ends, left = self._buckets.get((request.method, channel), (0, 0))
        if now >= ends:
            ends, left = now + _BUCKET_SECONDS, _BUCKET
        need(left, "a route's rate limit")
        self._buckets[request.method, channel] = ends, left - 1
        limit = {"Bucket": request.method, "Limit": _BUCKET, "Remaining": left - 1}
        limit["Reset-After"] = round(ends - now + 0.005, 3)
        return {f"X-RateLimit-{name}": str(value) for name, value in limit.items()}

    async def _me(self, _):
        return _json(BOT)

    async def _application(self, _):
        about = {"id": str(APPLICATION), "name": "Dustup", "description": "", "icon": None}
        more = {"bot_require_code_grant": False, "owner": BOT, "verify_key": ""}
        return _json(about | more | self.application)

    async def _register(self, request):
        published.check_commands(request.body)
        self.commands = request.body
        return _json([])

    async def _history(self, request):
        channel, after = int(request.match_info["channel"]), int(request.query["after"])
        need(1 <= (limit := int(request.query["limit"])) <= 100, "a page of over 100 messages")
        found = [it for it in self.shown(channel) if it.id > after][:limit]
        may_read = "Read Message History" not in self.denied[channel]
        return _json([it.as_json() for it in reversed(found)] if may_read else [])

    async def _create(self, request):
        channel, body = int(request.match_info["channel"]), request.body
        needed = "Send Messages in Threads" if channel in self.threads else "Send Messages"
        if needed in self.denied[channel]:
            raise RefusedError(403, 50013, "Missing Permissions")
        published.check_message(body)
        made_at, message = self._nonces.get(body.get("nonce"), (0, None))
        is_recent = self.now() - made_at < published.NONCE_SECONDS
        if not (body.get("enforce_nonce") and message and is_recent):
            message = self.add_message(channel, BOT, body)
            self._nonces[body.get("nonce")] = self.now(), message
        return _json(message.as_json())

    async def _edit(self, request):
        return _json(_rewritten(self._own_message(request), request.body).as_json())

    async def _delete(self, request):
        self._own_message(request).is_deleted = True
        return web.Response(status=204)

    def _own_message(self, request):
        message = self.messages.get(int(request.match_info["message"]))
        if not message or message.is_deleted:
            raise RefusedError(404, 10008, "Unknown Message")
        need(message.author is BOT, "somebody else's message")
        need(message.channel == int(request.match_info["channel"]), "another channel's message")
        return message

    async def _callback(self, request):
        it, body = self.interactions[int(request.match_info["interaction"])], request.body
        if it.callback:
            raise RefusedError(400, 40060, "Interaction has already been acknowledged.")
        if self.now() - it.made_at > published.ANSWER_SECONDS:
            raise RefusedError(404, 10062, "Unknown interaction")
        allowed = {2: (4, 5, 9), 3: (4, 5, 6, 7, 9), 4: (8,), 5: (4, 5)}[it.type]
        need(body["type"] in allowed, "the wrong kind of response")
        data = body.get("data") or {}
        if body["type"] == 4:
            published.check_message(data)
        elif body["type"] == 8:
            published.check_choices(data["choices"])
        elif body["type"] == 9:
            published.check_modal(data)
        if body["type"] in (4, 5):
            self._add_reply(it, data).is_loading = body["type"] == 5
        it.callback = body
        return _json({"interaction": {"id": str(it.id), "type": it.type}})

    async def _edit_reply(self, request):
        return _json(_rewritten(self._answered(request).replies[0], request.body).as_json())

    async def _follow_up(self, request):
        it = self._answered(request)
        published.check_message(request.body)
        need(len(it.replies) <= 5, "over 5 follow-ups")
        return _json(self._add_reply(it, request.body).as_json())

    def _answered(self, request):
        it = self.interactions[int(request.match_info["token"].removeprefix("token-"))]
        need(it.replies, "a webhook before the first response")
        if self.now() - it.made_at > published.TOKEN_SECONDS:
            raise RefusedError(401, 50027, "Invalid Webhook Token")
        return it

    def _add_reply(self, it, body):
        only_for = it.user if (body.get("flags") or 0) & EPHEMERAL else None
        it.replies.append(self.add_message(it.channel, BOT, body, only_for, it.id))
        return it.replies[-1]

    def add_message(self, channel, author, body, only_for=None, interaction=None):
        content, rows = (body.get("content") or "").strip(), body.get("components") or []
        pinged = published.pinged_by(body)
        it = Message(self.new_id(), channel, author, content, rows, only_for, interaction, pinged)
        self.messages[it.id] = it
        return it

    def shown(self, channel, user=None):
        """What a user sees there, or else what everybody does."""
        there = (it for it in list(self.messages.values()) if it.channel == channel)
        return [it for it in there if not it.is_deleted and it.only_for in (None, user)]


def too_many_requests(seconds):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": False}
    return _json(body, 429, {"Via": "1.1 stand-in", "Retry-After": str(seconds)})


def _rewritten(message, body):
    published.check_message(body, is_an_edit=True)
    message.pinged |= published.pinged_by(body)
    message.components = body.get("components", message.components) or []
    message.content, message.is_loading = body.get("content", message.content).strip(), False
    return message


def _json(data, status=200, headers=()):
    """discord.py reads JSON only where the type has no charset."""
    headers = {"Content-Type": "application/json", **dict(headers)}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


async def _send(socket, event):
    with suppress(ConnectionError):  # the bot has gone, and may resume
        await socket.send_str(json.dumps(event))
