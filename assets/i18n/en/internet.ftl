## Links

link-not-yosumi = This link is not an invitation to yosumi. An invitation has "/#i=" after the address. Ask the host for it.
link-unanswered = Nobody answers at this link. The host has stopped, its address has changed, or a firewall is in the way. Ask the host for a new link.

## The router

router-by-hand = forward TCP port { $port } to { $address } there by hand, and host again with --public-url http://YOUR-PUBLIC-ADDRESS:{ $port }
router-no-route = This machine has no way to a router: it is offline, or a VPN carries its traffic. Connect it, or turn the VPN off.
router-no-answer = The router does not answer. Turn on UPnP or NAT-PMP in its settings. Or { $by_hand }
router-garbled = The router's answer makes no sense. Restart the router. Or, in its settings, { $by_hand }
router-refused = The router refuses to open the port. Allow this machine to use UPnP in its settings. Or { $by_hand }
router-shared-address = Your provider shares one public address among its customers (yours is { $address }), so no router setting can let friends in. Let a friend host, meet at a club on a server, or ask the provider for a public IPv4 address.
router-two-routers = There are two routers between this machine and the internet (the nearer one has the private address { $address }). Connect to the outer one, or put one of them in bridge mode. If the outer one is not yours, let a friend host, or meet at a club on a server.
router-no-public-address = The router has no public address. Look at its WAN address in its settings: one from 100.64 to 100.127 is shared by your provider, so let a friend host. One that begins with 192.168, 172 or 10 means a second router, so connect to that one. If there is none, the line is down.

## The invitation

invite-flag = Invite friends anywhere: ask the router for the port, print a link, and admit only by that link or the password
invite-new-link-about = Make every link of this machine's hosts outdated, and unseat nobody
invite-new-link-done = The old links no longer work. A host that is running shows its new link now, and any other when it next starts.
invite-new-link-nothing = No host has run with the data folder { $path }, so it has no link to replace. Check --data.
invite-at-club = --internet opens this machine's own host. For a table at a club, send the club's link.
invite-asking = Asking the router for a port...
invite-send = Send this link to your friends. Whoever has it can join.
invite-loopback = The host is bound to this machine, so the link works only here.
invite-ipv6-too = The second link is for friends who have IPv6, in case the first fails.
invite-ipv6-only = This link works only for friends who have IPv6, and only if your router's firewall lets TCP port { $port } in.
invite-lost = The link that was shown before no longer works, because the router's address or answer has changed. Look at the invitation again.
invite-commands = invite shows the link and its QR code, invite copy copies it, and invite new replaces it.
invite-type-internet = Type "invite internet" to ask the router for a port and get a link. Newcomers then need a link, or the password.
invite-not-hosting = Only the machine that hosts can invite.
invite-copied-by-terminal = The link is on the clipboard, if this terminal allows that.
invite-about = yosumi asks your router for a port, and makes a link to send. Newcomers then need a link, or the password.
invite-open = Open to the internet
invite-copy = Copy link
invite-copy-ipv6 = Copy the IPv6 link
invite-replace = Replace link
invite-replace-sure = Cancel the old link
invite-nearby = This network
invite-internet = Internet
form-reach = Open to
form-reach-about = Asks the router for a port, and makes a link to send.
status-sending = Sending your move
