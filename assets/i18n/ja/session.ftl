## Storage

store-no-home = データフォルダーが見つかりません。--data で指定してください。
store-unwritable = { $path } に書き込めません（{ $cause }）。空き容量と権限を確かめるか、--data で別のフォルダーを指定してください。
store-newer-version = { $path } は新しい版の yosumi で書かれているため、変更していません。開くには更新してください。
settings-unreadable = 設定ファイルを直すか削除するまで、設定は使われず保存もされません。{ $path }:{ $cause }
settings-not-unicode = { $path } は UTF-8 ではありません。UTF-8 で保存し直すか、削除してください。

## Addresses and connections

address-malformed = 「{ $address }」はアドレスではありません。192.168.1.20 や [fd00::5]:24420 のように、ホストの表示どおりに入力してください。
address-port = 「{ $address }」のポートは 1 から 65535 の数にしてください。
trouble-unknown-name = その名前のマシンは見つかりません。つづりを確かめるか、ホストに表示された IP アドレスを入力してください。
trouble-refused = 接続を拒否されました。そのアドレスとポートにホストはいません。入力と、ホストが起動済みかを確かめてください。
trouble-timed-out = 接続が時間切れになりました。アドレス、同じネットワークにいるか、ホストのファイアウォールを確かめてください。
trouble-network = ホストに届きません（{ $cause }）。ケーブルや Wi-Fi、アドレスを確かめてください。
trouble-not-yosumi = 応答はありましたが、yosumi ではありません。ポートを確かめてください。
trouble-upgrade-here = ホストの yosumi のほうが新しい版です。参加するには、このマシンの yosumi を更新してください。
trouble-upgrade-there = ホストの yosumi が古い版です。ホスト側で更新が必要です。
trouble-garbled = ホストからのデータをこの版では読めません。同じ版を使っているか確かめてください。
trouble-closed = ホストとの接続が切れました。
trouble-silent = ホストから応答がありません。
trouble-host-stopped = ホストが停止しました。
trouble-game-not-there = そのアドレスのホストには、この対局がありません。ホスト側で --resume が必要かもしれません。

## Refusals

refused-illegal = その手はルール上打てません。
refused-not-your-turn = あなたの手番ではありません。
refused-stale = 入力が届く前に局面が変わりました。確かめてから、もう一度入力してください。
refused-not-started = 対局はまだ始まっていません。
refused-already-started = 対局はもう始まっています。
refused-paused = 対局は一時停止中です。対局者なら誰でも再開できます。
refused-not-paused = 対局は一時停止していません。
refused-on-hold = テーブルは待機中のため、今は着手できません。
refused-owner-only = それができるのはホストだけです。
refused-not-your-seat = その席はあなたの席ではありません。
refused-no-such-player = その席には誰もいません。
refused-already-out = その対局者はすでに対局を降りています。
refused-colour-taken = その色はほかの対局者が選んでいます。
refused-seats-empty = まだ空席があります。参加を待つか、コンピューターを加えてください。
refused-player-present = その対局者は接続中のため、席を譲れません。
refused-no-substitute = その席に代打ちはいません。
refused-nothing-to-take-back = 待ったできる手がありません。
refused-nothing-to-answer = 返答を待っているものはありません。
refused-busy = テーブルが処理中です。少し待ってからやり直してください。
refused-full = テーブルは満席です。観戦するか、ホストに席を空けてもらってください。
refused-no-such-table = そのテーブルはありません。名前を確かめてください。
refused-unknown-name = 空席は棋譜にある対局者のものです。棋譜の名前で参加するか、ホストに席を空けてもらってください。
refused-not-seated = このテーブルにあなたの席はありません。
refused-bad-proof = ホストがこのマシンの鍵を受け付けませんでした。通信が途中で改変されている可能性があります。
refused-wrong-password = パスワードが違います。ホストに確かめてください。
refused-too-many-guesses = このアドレスからパスワードの誤りが続きました。{ $seconds } 秒後にやり直してください。
refused-disk = ホストがディスクに書き込めないため、今は何も受け付けません。
refused-unsupported = ホストはその操作に対応していません。ホストの更新が必要かもしれません。

## Holds

hold-gathering = より新しい手を持つ人がいないか、対局者の復帰を待っています。時計は止まっています。
hold-disk = 一時停止中：ホストがディスクに書き込めません（{ $cause }）。着手は失われず、書き込めるようになれば再開します。
hold-superseded = この対局は別のホストで続いています。続けるには、そのホストに参加してください。

## Questions

question-password = このテーブルにはパスワードが必要です。
question-changed-key = このホストの鍵が { $remembered } から { $offered } に変わりました。別のマシンが同じアドレスを使っている場合や、データフォルダーが新しい場合は正常です。そうでなければ、なりすましの恐れがあります。ホストの画面に新しい鍵が表示されている場合だけ続けてください。
question-pick-table = テーブルを選んでください。
question-second-version = このホストの対局は、あなたが見た手を含まない別の進行です。ホストの進行で続ける場合、あなたの進行は別の棋譜として残ります。

## Endings

ending-left = テーブルを離れました。
ending-declined-by = { $name } が再戦を辞退しました。
ending-no-rematch = このホストでは再戦はありません。
ending-declined = 参加しませんでした。{ $question }
ending-removed = ホストによってテーブルから外されました。
ending-replaced = あなたの席の鍵で別の場所から接続があり、席はそちらに移りました。
ending-table-closed = ホストがテーブルを閉じました。
