# A host's side of play in a browser: flags, links, hand-overs and refusals.

web-flag-no-web = Answer no browser on the host's port
web-flag-public-url = The address at which people reach this host through a proxy, a tunnel or a name, such as https://play.example.org
web-flag-proxy = The address that the proxy connects from, if not this machine's loopback. It can be repeated
web-proxy-needs-url = --proxy needs --public-url, the address that people open.
web-public-url-malformed = --public-url takes an address such as https://play.example.org, with no user, "?" or "#".

web-foreign-name = This yosumi host does not answer to that name. Open it by its IP address, or ask whoever runs it to give this address as --public-url.
web-foreign-page = A page from another site cannot play here.
web-no-such-page = There is no such page. Open the address without anything after the port.
web-too-many = Too many people have joined from your address. Try again later, or from another network.
web-replaced = Your seat is now open in another tab.

link-needed = You need this host's link to come in. Scan its QR code, or ask the host for the whole link.
link-outdated = This link is out of date: the host has replaced it. Ask for the new one.
link-damaged = This link is damaged: part of it is missing or was changed. Copy the whole link again, or ask the host to send it once more.
link-newer = This link was made by a newer version of yosumi. Upgrade this machine, or open the link in a browser.
link-foreign = This link belongs to another host than the one that answers at its address. The host's address may have changed: ask for a new link.
link-scan-or-open = In a browser: scan, or open { $url }
link-scan-or-copy = In a browser: scan, or click to copy the link
link-scan-to-play = Scan to play
link-scan-to-watch = Scan to watch
link-used = { $name } came in by the link, from { $address }.
link-of-table = Browsers join this table by the link { $url }
link-event-is-open = This tournament was started open to everyone. To need a link, stop it and resume it with --internet.

hand-over-no-seat = { $name } has no seat that can be handed over. It must be a guest's, in a game of Blokus under way, and its player must be away.
hand-over-no-entry = Nobody has entered as { $name }.
hand-over-no-web = This host answers no browser, so there is no link to hand over.
hand-over-spent = This code has been used, or has expired. Ask the host for a new one.
hand-over-seat = Hand the seat of { $name } to a phone
hand-over-scan = Let only { $name } scan this. It works once, within { $minutes } minutes.
hand-over-copy = Copy the link
hand-over-about = Show a link and a QR code that give a player's entry to a phone
hand-over-entry = Hand to a phone
hand-over-entry-detail = Shows a QR code that moves this entry to a browser
