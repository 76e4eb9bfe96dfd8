# A host's side of play in a browser: flags, links, hand-overs and refusals.

web-flag-no-web = ホストのポートでブラウザーに応答しない
web-flag-public-url = プロキシ、トンネル、ドメイン名を通してこのホストにつなぐときのアドレス (例: https://play.example.org)
web-flag-proxy = プロキシの接続元アドレス (このマシンのループバック以外の場合)。複数指定できる
web-proxy-needs-url = --proxy には、参加者が開くアドレスを示す --public-url も必要です。
web-public-url-malformed = --public-url には https://play.example.org のようなアドレスを指定してください。ユーザー名、「?」、「#」は使えません。

web-foreign-name = この yosumi ホストは、その名前では応答しません。IP アドレスで開くか、このアドレスを --public-url に指定するようホストに頼んでください。
web-foreign-page = ほかのサイトのページからは参加できません。
web-no-such-page = そのページはありません。ポート番号のあとに何も付けずに開いてください。
web-too-many = 同じアドレスからの参加が多すぎます。しばらく待つか、別のネットワークからお試しください。
web-replaced = この席は別のタブで開かれました。

link-needed = 参加にはホストのリンクが必要です。QR コードを読み取るか、リンク全体を送ってもらってください。
link-outdated = このリンクは古くなっています。ホストが作り直しました。新しいリンクをもらってください。
link-damaged = このリンクは壊れています。一部が欠けているか、書き換わっています。リンク全体をコピーし直すか、ホストにもう一度送ってもらってください。
link-newer = このリンクは新しい版の yosumi で作られています。このマシンの yosumi を更新するか、リンクをブラウザーで開いてください。
link-foreign = このアドレスで応答したのは、リンクを作ったのとは別のホストです。ホストのアドレスが変わったのかもしれません。新しいリンクをもらってください。
link-scan-or-open = ブラウザーなら QR コードか { $url }
link-scan-or-copy = ブラウザーなら QR コード（押すとリンクをコピー）
link-scan-to-play = 読み取って参加
link-scan-to-watch = 読み取って観戦
link-used = { $name } がリンクで参加しました (接続元 { $address })。
link-of-table = ブラウザーからは次のリンクでこのテーブルに参加できます: { $url }
link-event-is-open = この大会は誰でも参加できる設定で始まりました。リンクを必須にするには、いったん止めて --internet を付けて再開してください。

hand-over-no-seat = { $name } には引き継げる席がありません。引き継げるのは、進行中のブロックスの対局で、不在になっているゲストの席だけです。
hand-over-no-entry = { $name } という参加者はいません。
hand-over-no-web = このホストはブラウザーに応答しないため、引き継ぎ用のリンクを作れません。
hand-over-spent = このコードは使用済みか、期限切れです。ホストに新しいコードを出してもらってください。
hand-over-seat = { $name } の席をスマホに引き継ぐ
hand-over-scan = { $name } 本人だけが読み取ってください。{ $minutes } 分間、1 回限り有効です。
hand-over-copy = リンクをコピー
hand-over-about = 参加者のエントリーをスマホに引き継ぐリンクと QR コードを表示する
hand-over-entry = スマホに引き継ぐ
hand-over-entry-detail = このエントリーをブラウザーに移す QR コードを表示します
