"""Line icons on a 24 by 24 grid."""

import functools

from pocketgames.base.markup import Element, el

_SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5Z"
_RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0"
PATHS = {
    "back": "M14.5 5l-7 7 7 7",
    "next": "M9.5 5l7 7-7 7",
    "close": "M6 6l12 12M18 6 6 18",
    "query": "M7.5 8a4.6 4.6 0 1 1 6.8 4c-1.5.9-2.3 1.7-2.3 3.3M12 20v.01",
    "play": "M8 5v14l11-7Z",
    "learn": "M12 7c-2-1.8-5-2.3-8.5-2v13c3.5-.3 6.5.2 8.5 2 2-1.8 5-2.3 8.5-2"
    "V5C17 4.7 14 5.2 12 7v13",
    "people": "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20c0-7 13-7 13 0"
    "M16 5a3.3 3.3 0 0 1 0 6.3M18 15c2 .6 3.5 2.3 3.5 5",
    "scales": "M12 4v16M7 20h10M5 7h14M5 7l-3 7a3 3 0 0 0 6 0ZM19 7l-3 7a3 3 0 0 0 6 0Z",
    "equal": "M6 9h12M6 15h12",
    "list": "M9 6h11M9 12h11M9 18h11M4.5 6v.01M4.5 12v.01M4.5 18v.01",
    "check": "M5 12.5l4.5 4.5L19 7.5",
    "sound": _SPEAKER + "M15.5 9a4.2 4.2 0 0 1 0 6M18.2 6.2a8.2 8.2 0 0 1 0 11.6",
    "muted": _SPEAKER + "M16 9.5l5 5M21 9.5l-5 5",
    "settings": "M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0"
    "M6 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "hint": "M9.5 21h5M9 17.5c0-3-3-3.8-3-8a6 6 0 0 1 12 0c0 4.2-3 5-3 8Z",
    "undo": "M8.5 4.5 4 9l4.5 4.5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
    "ahead": "M2.5 12s3.5-6.5 9.5-6.5 9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12Z"
    "M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "folder": "M3.5 19V5.5h6l2 2.5h7.5v3M3.5 19l3-8h15l-3 8Z",
    "new": _RING + "M12 8v8M8 12h8",
    "share": "M12 15V3.5M8 7l4-4 4 4M7.5 11H5v9.5h14V11h-2.5",
    "download": "M12 3.5V15M8 11.5l4 4 4-4M5 17v3.5h14V17",
    "help": _RING + "M9.5 9.5a2.6 2.6 0 1 1 3.8 2.3c-.9.5-1.3 1-1.3 1.9M12 17v.01",
    "puzzle": "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0M8 12a4 4 0 1 0 8 0"
    "a4 4 0 1 0-8 0M12 12v.01",
    "review": "M4 4v16h16M8 14.5l3.5-4.5 3 3L19.5 7",
    "star": "M12 4l2.4 5.2 5.6.7-4.1 3.8 1 5.6-4.9-2.8-4.9 2.8 1-5.6L4 9.9l5.6-.7Z",
}


@functools.cache
def icon(name: str) -> Element:
    return el("svg.icon", el("path", d=PATHS[name]), viewBox="0 0 24 24", aria_hidden="true")
