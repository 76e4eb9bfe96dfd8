## The window itself

window-title = { $state } – yosumi
window-no-display = ディスプレイがありません。
window-display-refused = DISPLAY のディスプレイを開けません。
window-no-opengl = このディスプレイでは OpenGL を使えません（{ $cause }）。
window-no-japanese-font = 日本語フォントが見つからないため、英語で表示します。Noto Sans CJK JP などを入れて、yosumi を起動し直してください。
window-alert = お知らせ
window-ok = OK
window-cancel = キャンセル
window-close = 閉じる
window-back = 戻る
window-step-down = 1つ減らす
window-step-up = 1つ増やす
window-and = { $first }・{ $second }
list = { $first }、{ $second }
window-path = { $path }

## Menus

window-tagline = みんなでブロックス
window-new-game = 新しい対局
window-new-game-detail = ホスト、参加、このマシンで対局
window-continue = 続きから
window-continue-detail = 中断した対局を再開します
window-rejoin = 対局に戻る
window-rejoin-detail = ホスト：{ $address }
window-unsaved = 未保存の棋譜
window-unsaved-detail = 編集の続きから始めます
window-settings = 設定
window-about = このソフトについて
window-quit = 終了
window-host = ホストになる
window-host-detail = ネットワーク越しに友だちを迎えます
window-join = 対局に参加
window-join-detail = 友だちのテーブルに入ります
window-local = このマシンで対局
window-local-detail = 交代で、またはコンピューターと
window-still-hosting = ほかの対局者のためにホストを続けています。対局が終わると自動で止まります。
window-return = テーブルに戻る
window-stop-hosting = ホストをやめる
window-stop-hosting-title = ほかの人が使っています。ホストをやめますか？
window-stop-hosting-text = 着手は失われません。進行中の対局は、「続きから」を選ぶか、誰かが引き継ぐまで止まります。

## About

window-about-version = yosumi { $version }
window-about-name = 対局が始まる場所、盤の「四隅」から名付けました。
window-about-authors = 作者
window-about-authors-text = yosumi の開発者一同。ブロックスの考案者はベルナール・タヴィシアンです。
window-about-disclaimers = 免責事項
window-about-disclaimers-text = ブロックス（Blokus）は Mattel, Inc. の商標です。yosumi は Mattel とは無関係で、承認も受けていません。現状のまま提供され、いかなる保証もありません。
window-about-licence = ライセンス
window-about-licence-text = MIT または Apache 2.0 ライセンスの自由ソフトウェアです。欧文書体は Inter と Noto Sans（SIL Open Font License）です。
window-about-data = 棋譜と設定の保存先

## Settings

window-your-name = あなたの名前
window-name-hint = 名前
window-language = 言語
window-option-confirm = 置く前に確認する
window-option-confirm-detail = もう一度クリックするか Enter を押すと確定します。
window-option-corners = 置ける角を示す
window-option-corners-detail = 手持ちのピースが入る角に点を付けます。
window-option-nearest = 自分の角を手前に
window-option-nearest-detail = 自分の開始マスが左下になるよう盤を回します。
window-option-animate = アニメーション
window-option-animate-detail = ピースが置かれる動きと、手番の合図を表示します。

## Hosting

window-variant = 種目
window-variant-classic = クラシック
window-variant-three = 3人対局
window-variant-two = 2人対局
window-variant-duo = デュオ
window-about-classic = 4人が1色ずつ持ちます。
window-about-three = 3人が1色ずつ持ち、4色目は交代で置きます。
window-about-two = 2人が2色ずつ持ちます。
window-about-duo = 小さな盤で、2人が中央寄りから始めます。
window-corners = 最初のピース
window-corners-fixed = 角は固定
window-corners-any = 角は自由
window-scoring = 得点
window-scoring-basic = 基本ルール
window-scoring-advanced = ボーナスあり
window-clock = 持ち時間
window-clock-none = なし
window-clock-choice = { $minutes }分＋{ $seconds }秒
window-order-and-hints = 手番・ヒント
window-hints-off = ヒントなし
window-hints-on = ヒントあり
window-hint = ヒント
window-hint-thinking = 思考中…
window-hint-shown = ヒント { $number }/{ $count }
window-order-joined = 着席順
window-order-drawn = 手番はランダム
window-for-record = 棋譜の情報
window-event-hint = 大会名（省略可）
window-place-hint = 場所（省略可）
window-password = パスワード
window-password-optional = なし（接続できる人は誰でも参加できます）
window-open-table = テーブルを開く

## Joining

window-address = ホストのアドレス
window-address-hint = 例：192.168.1.20
window-address-missing = ホストの画面にあるアドレスを入力するか、一覧から選んでください。
window-join-as = 参加のしかた
window-as-player = 対局する
window-as-spectator = 観戦する
window-nearby = 近くのホスト
window-nearby-none = このネットワークのホストを探しています。見つからないときは、上にアドレスを入力してください。
window-recent = 最近の接続先
window-recent-none = 参加したホストがここに並びます。
window-join-now = 参加する
window-changed-key-title = ホストの鍵が変わっています
window-trust-key = 新しい鍵を信頼する
window-second-version-title = この対局には2つの進行があります
window-use-hosts-version = ホストの進行で続ける
window-table-named = テーブル { $name }
window-table-free = { $count ->
        [0] 満席
       *[other] 空席 { $count }
    }
window-table-watch = クリックで観戦

## The lobby

window-address-read-out = 友だちは「新しい対局」の「対局に参加」で、一覧から選ぶか次のアドレスを入力します。
window-address-only-virtual = LAN が見つかりません。次は VPN か仮想アダプターのアドレスです。
window-address-only-loopback = 参加できるのは、このマシン上のプログラムだけです。
window-address-club = クラブのテーブルです。友だちは「対局に参加」で次を入力し、テーブル「{ $table }」を選びます。
window-address-club-here = クラブはこのマシンで動いています。ほかのマシンからは、クラブが表示するアドレスを使います。
window-address-virtual = { $address }（仮想）
window-address-others = ほかのアドレス：{ $addresses }
window-host-key = ホストの鍵：{ $key }
window-copy = コピー
window-copied = コピー済み
window-seat-empty = 空席
window-add-computer = コンピューター
window-add-local = このマシンの人
window-add-local-title = このマシンで一緒に対局する人
window-level = 相手の強さ
window-rename = 名前を変える
window-remove = 外す
window-move-earlier = 手番を前へ
window-move-later = 手番を後へ
window-start = 対局を始める
window-start-with-computers = コンピューター{ $count }人と始める
window-awaiting-start = 開始待ち

## What is going on

window-status-opening = テーブルを開いています…
window-status-connecting = { $address } に接続しています…
window-status-lobby = ロビー
window-status-your-turn = { $here ->
        [1] あなたの番です（{ $colour }）
       *[other] { $name } さん、どうぞ（{ $colour }）
    }
window-status-their-turn = { $name } の手番（{ $colour }）
window-status-paused = 一時停止中
window-status-lost = 再接続しています…
window-status-ended = テーブルを離れています
window-status-over = 対局終了
window-with-spectators = { $about }・観戦 { $count }人
window-seat-you = あなた
window-seat-account = 会員
window-seat-guest = ゲスト
window-seat-computer = レベル { $level }
window-seat-stand-in = 代打ち：{ $name }
window-seat-away = 離席中
window-seat-open = 募集中
window-seat-reserved = 未着席
window-seat-out = 棄権
window-seat-finished = 終了
window-seat-shared = 共有の色
window-squares-left = 残り { $count }

## Handling pieces

window-rotate = 回転
window-flip = 反転
window-next-place = 次の候補
window-place = 置く
window-advice-pick = ピースを盤へドラッグするか、クリックしてください。Tab でも選べます。
window-advice-prepare = 待っている間に、ピースを試して次の手を用意できます。
window-advice-turn = ホイールで回転、右クリックで反転します。
window-advice-fits = ここに置けます。
window-advice-confirm = 置けます。クリックか Enter で確定します。
window-advice-prepared = 今なら置けます。手番が来たら、クリックか Enter で確定します。
window-advice-nowhere = このピースは今どこにも置けません。
window-turn-board = 盤を回す
window-help = ヘルプ
window-help-title = 遊び方
window-help-rules = 最初のピースは開始マスを覆います。次からは自分の色と角で接するように置き、辺で接してはいけません。残りのマスが最も少ない人の勝ちです。
window-help-drag = ドラッグ
window-help-drag-does = ピースを運ぶ（ピースと盤のクリックでも可）
window-help-wheel = ホイール
window-help-right-click = 右クリック
window-help-tab = 次のピース（Shift で前へ）
window-help-arrows = ピースを動かす
window-help-space = 置ける場所を順に試す（Shift で逆順）
window-help-enter = 置く
window-help-escape = ピースを戻す、メニューを開く
window-help-history = これまでの手を見る
window-help-numbers = 手数を表示する

## The moves

window-moves = 棋譜
window-moves-first = 最初へ
window-moves-earlier = 1手戻る
window-moves-later = 1手進む
window-moves-latest = 現在の局面へ
window-pass = パス
window-looking-back = { $total }手中 { $shown }手目を表示中

## Running a table

window-menu = メニュー
window-main-menu = メインメニュー
window-pause = 一時停止
window-resume = 再開
window-takeback = 待った（{ $ply }手目）
window-allow = 認める
window-refuse = 断る
window-resign = 投了する
window-resign-named = { $name } が投了
window-resign-title = { $name } さん、投了しますか？
window-resign-text = 以後ピースは置けず、順位は対局を続ける人より下になります。取り消しはできません。
window-leave = テーブルを離れる
window-leave-title = 対局を離れますか？
table-leave-lobby-title = ほかの人が待っています。テーブルを離れますか？
table-leave-lobby = 離れるとテーブルは閉じます。
window-leave-seat = 席は残ります。同じホストに参加し直すと戻れます。
window-leave-local = 対局は保存されています。メインメニューの「続きから」で再開できます。
window-leave-hosting = 席は残り、このマシンはほかの対局者のためにホストを続けます。
window-close-table = テーブルを閉じる
window-close-table-title = テーブルを閉じますか？
window-close-table-text = 全員の対局が途中で終わり、再開はできません。ここまでの棋譜は残ります。
window-seats = 席の管理
window-seats-about = 離席中の人の席は、コンピューターや新しい参加者に任せ、あとで戻せます。
window-give-computer = コンピューターに
window-give-newcomer = 参加者を募る
window-give-back = 本人に戻す
window-remove-title = { $name } を外しますか？
window-remove-text = その人はこの対局で失格になります。取り消しはできません。
window-banner-paused = { $name } が一時停止しました。{ $clocks ->
        [1] 時計は止まっています。
       *[0] { "" }
    }
window-banner-takeback = { $name } が { $ply }手目からの待ったを求めています。
window-banner-takeback-open = { $name } が { $ply }手目の待ったを求めています。返答を待っています。
window-banner-away = 離席中の { $name } を待っています。席は残っています。
window-banner-lent = あなたの席には代打ちが入っています。
window-take-seat-back = 席に戻る
window-banner-seat-open = 観戦中です。空いている席があります。
window-sit = 席に着く
window-go-on = 待たずに続ける
window-go-on-here = ここで続ける
window-banner-at = { $message }このホストのアドレスは { $address } です。

## Outages

window-banner-lost = 着手は残っています。再接続を続けます。{ $clocks ->
        [1] 時計は最後の通信時の表示です。
       *[other] { "" }
    }
table-lost-sending = 入力は、つながり次第送ります。再接続を続けます。
window-take-over = ホストを引き継ぐ
window-took-over = このマシンがホストになりました。アドレスはメニューにあります。
window-other-address = 別のアドレス
window-follow-title = 別のホストで続ける
window-follow-text = ほかの対局者がホストを引き継いだ場合は、その画面のアドレスを入力してください。
window-banner-rival = この対局は { $address } に引き継がれ、そちらで続いています。
window-follow = そちらへ移る

## The result

window-you-win = あなたの勝ちです！
window-wins = { $name } の勝ち
window-tie = 同点で1位
window-part-left = 残り { $count } マス
table-part-own-moves = 本人の着手のみ
table-stand-ins-uncounted = 代打ちの着手は、誰の得点にもなりません。
window-part-all-placed = 全ピース配置 +{ $bonus }
window-part-monomino = 最後に1マス +{ $bonus }
window-out-resigned = 投了
window-out-time = 時間切れ
window-out-forfeit = 失格
window-record-saved = 棋譜の保存先
window-copy-path = 保存先をコピー
window-rematch = もう一局
window-no-rematch = 再戦しない
window-rematch-awaits = { $names } の返答を待っています。
window-lines =
    { $first }
    { $second }

## In a tournament

window-hall-waiting = 主催者の案内待ち
window-hall-open = 大会の状況
window-hall-last-game = 直前の対局
window-hall-size = { $plan }・参加{ $entrants }人
window-hall-result = { $table }：{ $result }
window-hall-your-place = あなたは{ $rank }位でした。
window-hall-lost = 参加登録は残っています。再接続を続けます。
window-hall-leave-title = 大会を離れますか？
window-hall-leave-text = 参加登録は残り、同じホストに参加し直すと戻れます。コンピューターが代わりに終えた対局は0点です。棄権するときは主催者に申し出てください。
