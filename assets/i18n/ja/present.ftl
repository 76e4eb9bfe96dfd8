clock-short = { $minutes }分＋{ $seconds }秒
clock-long = 持ち時間 { $minutes } 分、1手ごとに { $seconds } 秒加算
clock-none = 時間無制限

hall-untitled = 大会
hall-result = { $table }：{ $result }
hall-final-standings = 最終順位
hall-standings = 順位表
hall-withdrawn = 棄権の扱いになっています。続けるには主催者に申し出てください。
hall-your-place = あなたは{ $rank }位でした。
hall-bye = { $round }はお休みです。
hall-on-board = { $table }、相手は { $names } です。実物の盤で対局します。卓へ移動してください。
hall-call = { $table }、相手は { $names } です。
hall-entered = { $name } として参加しています。このままお待ちください。毎回、席へ案内します。
hall-watching = 観戦中です。
hall-web = 全卓のライブ：{ $address }
hall-leave-title = 大会を離れますか？
hall-leave-text = 参加登録は残り、同じホストに参加し直すと戻れます。コンピューターが代わりに終えた対局は0点です。棄権するときは主催者に申し出てください。
hall-lost = 参加登録は残っています。再接続を続けます。

leave-stop-hosting-title = ほかの人が使っています。ホストをやめますか？
leave-stop-hosting-text = 着手は失われません。進行中の対局は、「続きから」を選ぶか、誰かが引き継ぐまで止まります。
leave-stop-hosting = ホストをやめる
leave-agree = テーブルを離れる
leave-unchosen = あなたの勝ちです。いま離れると、いちばん強いタイルが戦利品になります。
leave-trophy = { $minutes }分以内に戻らないと負けになり、タイルを1枚失います。メインメニューから戻れます。
leave-hosting = 席は残り、このマシンはほかの対局者のためにホストを続けます。
leave-local = 対局は保存されています。メインメニューの「続きから」で再開できます。
leave-seat = 席は残ります。同じホストに参加し直すと戻れます。
leave-title = 対局を離れますか？

form-title-host = ホストになる
form-title-hexaflip = HexaFlip でコンピューターと対局
form-title-local = このマシンで対局
form-as-account = { $name }（サインイン中）
form-as-guest = { $name }（ゲスト）
form-your-name = あなたの名前
form-name-hint = 名前
form-any-colour = おまかせ
form-colour = 色
form-game = ゲーム
form-opponent = 対局の種類
form-variant = 種目
form-corners = 最初のピース
form-scoring = 得点
form-bots = コンピューターの人数
form-level = 相手の強さ
form-none = なし
form-clock = 持ち時間
form-order = 手番
form-order-joined = 着席順
form-order-drawn = 手番はランダム
form-hints = ヒント
form-hints-on = ヒントあり
form-hints-off = ヒントなし
form-set = あり
form-password = パスワード
form-password-optional = なし（接続できる人は誰でも参加できます）
form-password-or-link = なし（リンクを持つ人だけが参加できます）
form-event = 大会名
form-event-hint = 大会名（省略可）
form-place = 場所
form-place-hint = 場所（省略可）
form-table-at = テーブルの場所
form-at-club = ホームクラブ
form-at-machine = このマシン
form-about-at-club = テーブルを{ $club }に開きます。対局はそこで集計されます。
form-about-at-machine = この対局はホームクラブでは集計されません。
form-about-trophy = アカウントどうしなら、勝った側が相手のタイルを1枚もらいます。ゲストとの対局では何も賭けません。
form-friendly = 親善試合
form-about-friendly = タイルは動きません。アカウントどうしなら、勝った側にポイントが入ります。
form-against-computer = コンピューター戦
form-about-computer = タイルは失いません。サインインしていれば自分のタイルで対局でき、強さに応じたポイントが入ります。

stakes-trophy = 戦利品あり
stakes-if-accounts = 両者がサインインしていれば戦利品あり
stakes-guest = 戦利品なし（ゲストのタイルは貸し出し）
stakes-none = 戦利品なし

offer-other-address = 別のアドレス
offer-main-menu = メインメニュー
offer-follow = そちらへ移る
offer-take-over = ホストを引き継ぐ
offer-go-on-here = ここで続ける
offer-go-on = 待たずに続ける
offer-allow = 認める
offer-refuse = 断る
offer-resume = 再開
offer-take-seat-back = 席に戻る
offer-sit = 席に着く
offer-seats = 席の管理
offer-rename = 名前を変える
offer-resign = 投了する
offer-remove = 外す
offer-close-table = テーブルを閉じる
offer-rematch = もう一局
offer-no-rematch = 再戦しない
offer-add-computer = コンピューター
offer-add-local = このマシンの人
offer-move-later = 手番を後へ
offer-move-earlier = 手番を前へ
offer-give-computer = コンピューターに
offer-give-newcomer = 参加者を募る
offer-give-back = 本人に戻す
offer-start = 対局を始める
offer-start-with-computers = コンピューター{ $count }人と始める
offer-pause = 一時停止
offer-takeback = 待った（{ $ply }手目）
offer-resign-named = { $name } が投了

notice-rival = この対局は { $address } に引き継がれ、そちらで続いています。
notice-lost = 着手は残っています。再接続を続けます。{ $clocks ->
        [1] 時計は最後の通信時の表示です。
       *[other] { "" }
    }
notice-at = { $message }このホストのアドレスは { $address } です。
notice-takeback-open = { $name } が { $ply }手目の待ったを求めています。返答を待っています。
notice-takeback = { $name } が { $ply }手目からの待ったを求めています。
notice-paused = { $name } が一時停止しました。{ $clocks ->
        [1] 時計は止まっています。
       *[0] { "" }
    }
notice-lent = あなたの席には代打ちが入っています。
notice-seat-open = 観戦中です。空いている席があります。
notice-away-trophy = { $name } が接続していません。あと { $time } で戻らなければ負けとなり、タイルを1枚失います。
notice-away = 離席中の { $name } を待っています。席は残っています。

prompt-add-local-title = このマシンで一緒に対局する人
prompt-follow-title = 別のホストで続ける
prompt-follow-text = ほかの対局者がホストを引き継いだ場合は、その画面のアドレスを入力してください。

confirm-resign-trophy = この対局は負けになり、手札から1枚を相手に取られます。取り消しはできません。
confirm-resign-loses = この対局は負けになります。取り消しはできません。
confirm-resign-text = 以後ピースは置けず、順位は対局を続ける人より下になります。取り消しはできません。
confirm-resign-title = { $name } さん、投了しますか？
confirm-remove-title = { $name } を外しますか？
confirm-remove-text = その人はこの対局で失格になります。取り消しはできません。
confirm-close-table-title = テーブルを閉じますか？
confirm-close-table-text = 全員の対局が途中で終わり、再開はできません。ここまでの棋譜は残ります。

question-changed-key-title = ホストの鍵が変わっています
question-trust-key = 新しい鍵を信頼する
question-second-version-title = この対局には2つの進行があります
question-use-hosts-version = ホストの進行で続ける
question-table-free = { $count ->
        [0] 満席
       *[other] 空席 { $count }
    }
question-table-named = テーブル { $name }

result-out-resigned = 投了
result-out-time = 時間切れ
result-out-forfeit = 失格
result-part-left = 残り { $count } マス
result-part-all-placed = 全ピース配置 +{ $bonus }
result-part-monomino = 最後に1マス +{ $bonus }
result-part-owned = 盤上 { $count } 枚
result-you-win = あなたの勝ちです！
result-wins = { $name } の勝ち
result-tie = 同点で1位
result-review-blokus-only = エディタはブロックス用です。着手は moves で、棋譜は「yosumi show」で見られます。
result-review-after-event = その間に次の対局が始まるかもしれません。大会のあとに「棋譜」から検討してください。
result-rematch-awaits = { $names } の返答を待っています。

trophy-won = { $name } から{ $tile }を獲得しました。
trophy-lost = { $name } に{ $tile }を取られました。
trophy-taken = { $winner } が { $loser } から{ $tile }を獲得しました。
trophy-choose = 相手の手札から1枚もらえます。
trophy-wait = { $name } があなたの手札から1枚を選んでいます。
trophy-watch = { $winner } が { $loser } の手札から1枚を選んでいます。

rules-variant-classic = クラシック
rules-variant-two = 2人対局
rules-variant-three = 3人対局
rules-variant-duo = デュオ
rules-about-classic = 4人が1色ずつ持ちます。
rules-about-two = 2人が2色ずつ持ちます。
rules-about-three = 3人が1色ずつ持ち、4色目は交代で置きます。
rules-about-duo = 小さな盤で、2人が中央寄りから始めます。
rules-corners-fixed = 角は固定
rules-corners-any = 角は自由
rules-scoring-basic = 基本ルール
rules-scoring-advanced = ボーナスあり

lobby-full = 全員そろいました。{ $starts ->
        [0] ホストの開始を待っています。
       *[other] { "" }
    }
lobby-seats = あと { $count } 人の参加を待っています。

seat-stand-in = 代打ち：{ $name }
seat-computer = CPU レベル{ $level }
seat-account = 会員
seat-guest = ゲスト
seat-open = 募集中
seat-reserved = 未着席
seat-away = 離席中

sign-in-heading = { $club }のアカウント
sign-in-create-title = アカウントを作りますか？
sign-in-create-text = このクラブには { $name } というアカウントがまだありません。
sign-in-create = アカウントを作る
sign-in-second-club = このマシンには、すでに{ $club }のアカウントがあります。ここで作るアカウントは別のもので、ポイントやタイルは共有されません。
sign-in-passwords-differ = 2つのパスワードが一致しません。入力し直してください。

status-opening = テーブルを開いています…
status-connecting = { $address } に接続しています…
status-over = 対局終了
status-lobby = ロビー
status-ended = テーブルを離れています
status-lost = 再接続しています…
status-paused = 一時停止中
status-your-turn = { $here ->
        [1] あなたの番です（{ $colour }）
       *[other] { $name } さん、どうぞ（{ $colour }）
    }
status-their-turn = { $name } の手番（{ $colour }）
status-nameless = プレイヤー{ $seat }
status-your-trophy = 戦利品を選んでください
status-their-trophy = { $name } が戦利品を選んでいます
status-your-hand = 手札を選んでください
status-their-hand = { $name } が手札を選んでいます
status-fetching = タイルを用意しています…
status-hands = 両者が手札を選んでいます

tiles-given = 13枚になるように「{ $tile }」が補充されました。
tiles-won = { $name } から{ $tile }を勝ち取りました。
tiles-lost = { $name } に{ $tile }を取られました。
tiles-bought = { $tile }を購入しました。
tiles-starter = ようこそ！アカウントと一緒にタイルを{ $count }枚受け取りました。

store-confirm = { $tile }（{ $tier }）を買いますか？
store-cost = { $price }ポイントを使い、残高は{ $left }ポイントになります。
store-agree = 購入する

unfinished-rejoin = 対局に戻る
unfinished-rejoin-detail = ホスト：{ $address }
unfinished-continue = 続きから
unfinished-continue-detail = 中断した対局を再開します
unfinished-unsaved = 未保存の棋譜
unfinished-unsaved-detail = 編集の続きから始めます
