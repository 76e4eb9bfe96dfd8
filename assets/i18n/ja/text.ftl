## Choosing a placement

text-pick-advice = y で { $code } に置く　Enter 次　- 前　番号で選ぶ　x やめる
text-pick-advice-one = y で { $code } に置く　x やめる
text-pick-fits = 置ける場所 { $number } / { $count }
text-pick-no-number = 一覧に { $number } 番はありません。
text-pick-no-fit = その置き方はできません。置けるピース：{ $pieces }

## Rules and options in words

text-variant-classic = クラシック（4人）
text-variant-two = 2人（2色ずつ）
text-variant-three = 3人（4色目は共有）
text-variant-duo = デュオ（2人、14x14）
text-corners-fixed = 開始マスは席ごとに固定
text-corners-any = 空いている開始マスならどこでも
text-scoring-basic = 残りマスが少ない人の勝ち
text-scoring-advanced = 上級ルール（ボーナスあり）
text-clock-none = 時間無制限
text-clock = 持ち時間 { $minutes } 分、1手ごとに { $seconds } 秒加算
text-order-joined = 着席順
text-order-random = ランダム
text-language = 日本語

## Mistakes

text-bad-colour = 「{ $typed }」という色はありません。青・黄・赤・緑から選んでください。
text-bad-level = 「{ $typed }」という強さはありません。1（やさしい）から 9（強い）で指定してください。
text-bad-clock = 「{ $typed }」は持ち時間として読めません。10+5 のように、分（0 より大きく1日以内）と1手ごとの加算秒を書いてください。
text-bad-seat = 席は 1 から { $count } の番号で指定してください。
text-bad-name = name あき のように、コマンドのあとに名前を書いてください。
text-bad-substitute = 新しい参加者に譲るなら give 2、コンピューターなら give 2 bot と入力してください。
text-unknown-command = 「{ $typed }」はコマンドでも着手でもありません。help で一覧が見られます。
text-not-a-choice = その選択肢はありません。
text-no-pass = パスは自動です。置ける間は置かなければなりません。
text-no-take-over = 引き継げるのは、ホストとの接続が切れた対局者だけです。
text-no-review = 振り返りは、対局が終わったあとに端末で行えます。
text-follow-where = follow 192.168.1.21 のように、新しいホストのアドレスも入力してください。
text-input-ended = あなたの手番で入力が終わったため、テーブルを離れました。席は残っています。
text-needs-password-flag = { $why }--password か YOSUMI_PASSWORD で指定してください。
text-needs-trust-flag = { $why }続けるには --trust-new-key を付けてください。

## Menus

text-menu-title = yosumi：ネットワークでブロックスと HexaFlip
text-menu-new = 新しい対局
text-menu-continue = 続きから
text-menu-rejoin = 対局に戻る（{ $address }）
text-menu-unsaved = 未保存の棋譜
text-menu-review = 直前の対局を振り返る
text-menu-records = 棋譜
text-menu-settings = 設定
text-menu-about = このソフトについて
text-menu-quit = 終了
text-menu-host = ホストする
text-menu-join = 参加する
text-menu-here = このマシンで遊ぶ
text-menu-hint = 番号を入力して Enter を押してください。
text-menu-hint-back = 番号を入力してください。0 で戻ります。
text-about =
    yosumi { $version }

    ネットワーク越しの友だちやコンピューターとブロックスで対局できます。対局はすべて棋譜に残り、中断しても続きから再開できます。

    データの場所：{ $data }

    MIT または Apache-2.0 ライセンスの自由ソフトウェアです。ブロックス（Blokus）は Mattel の商標であり、本プロジェクトは Mattel とは無関係です。

text-form-hint = Enter で始めます。番号でその項目を変更、0 で戻ります。
text-form-name = 名前
text-form-language = 言語
text-form-colour = 色
text-form-variant = ゲーム
text-form-corners = 最初のピース
text-form-scoring = 得点
text-form-bots = コンピューターの人数
text-form-level = その強さ
text-form-hints = ヒント
text-form-allowed = あり
text-form-clock = 持ち時間
text-form-order = 手番
text-form-password = パスワード
text-form-event = 大会名
text-form-place = 場所
text-form-any-colour = おまかせ
text-form-none = なし
text-form-set = あり
text-form-ask-name = 名前（Enter だけなら変更しません）：
text-form-ask-level = コンピューターの強さ。1（やさしい）から 9（強い）：
text-form-ask-clock = 持ち時間（分）と1手ごとの加算（秒）。例 10+5（Enter だけなら無制限）：
text-form-ask-password = テーブルのパスワード（Enter だけならなし）：
text-form-ask-event = 棋譜に残す大会名：
text-form-ask-place = 棋譜に残す場所：
text-form-ask-companion = { $number } 人目の名前：
text-form-companion = プレイヤー{ $number }

text-join-recent = 以前に参加
text-join-tried = 直前に入力
text-join-nearby = 近くのホスト：{ $name }
text-join-gone = 現在は見つかりません
text-join-nobody = 同じネットワークのホストは、見つかり次第ここに表示されます。

## The lobby

text-connecting = { $address } に接続しています…（leave で中止）
text-opening = テーブルを開いています…
text-table = テーブル：{ $name }
text-table-hints = どの対局者も hint でヒントを使えます。
text-no-hints = このテーブルではヒントを使えません。ホストがテーブルを開くときに許可できます。
text-table-rules = { $variant }／{ $corners }／{ $scoring }／{ $clock }
text-table-random = 手番は対局開始時に抽選します。
text-table-host = ホスト：{ $address }
text-table-free =
    { $count ->
        [0] 満席
       *[other] 空席 { $count }
    }
text-invite = ほかの人は、メニューの「参加する」か次のコマンドで参加できます：
text-address-virtual = （仮想アダプター）
text-address-loopback = （このマシンからのみ）
text-host-key = このホストの鍵：{ $key }
text-spectators = 観戦者：{ $count } 人
text-seat-free = （空席）
text-seat-level = レベル { $level }
text-seat-kept = （{ $name } の席）
text-lobby-owner-commands = bot [強さ] コンピューター追加   swap 1 2 手番の入れ替え   remove 2 席を空ける
text-lobby-commands = colour 赤   name 名前   { $sharing ->
        [1] { "add 名前（この端末でもう1人）   " }
       *[0] { "" }
    }rules   help   leave

## Beside the board

text-column-left = 残り
text-column-last = 直前の手
text-tag-you = (自分)
text-seat-shared = (共有)
text-state-away = 離席中
text-state-open = 募集中
text-state-done = 終了
text-state-resigned = 投了
text-state-time = 時間切れ
text-state-forfeit = 失格
text-hand = { $colour }の残りピース
text-legend =
    { "+" } 次のピースはこのどれかを覆う
    大文字は各色の直前の手
text-moves = ここまで { $count } 手
text-result = 結果
text-score-separator = 、
text-score-left = 残り { $count } マス
text-score-all = 全ピース配置 +{ $points }
text-score-monomino = 最後がピース a +{ $points }
text-record-saved = 棋譜の保存先：{ $path }

## What to do now

text-status-page = Enter で戻ります。
text-too-small = 全体を見るには、端末を { $columns }x{ $rows } にしてください。
text-status-seats = あと { $count } 人の参加を待っています。
text-status-full = 全員そろいました。ホストの開始を待っています。
text-status-full-owner = 全員そろいました。start で始めます。
text-status-sit = 空席があります。sit で着席できます。
text-status-your-turn = { $name } さん（{ $colour }）の番です。ピースの文字を入力（help で説明）
text-status-sending = 送信中…
text-status-waiting = { $name }（{ $colour }）の番です。ピースの文字を入力すると下見できます。
text-status-planning = { $name } の番です。Enter 次　- 前　x やめる
text-status-watching = 観戦中。{ $name }（{ $colour }）の番です。
text-status-away = 離席中の { $name } を待っています。席は残っています。
text-status-away-owner = { $name } は離席中です。待つか、give { $seat } bot・give { $seat }・remove { $seat }
text-status-paused = { $name } が一時停止しました。resume で再開します。
text-status-takeback = { $name } の待った（{ $ply } 手目から）への返答を待っています。
text-status-gathering = { $why }待たずに進めるには continue。
text-status-lost = ホストにつながりません。戻るまで再接続を続けます。
text-status-lost-seated = ホストにつながらず、再接続中です。ホストなしで続けるには、1人が takeover、ほかの人は follow アドレス と入力します。
text-status-lost-sending = ホストにつながりません。入力は、つながり次第送ります。ホストなしで続けるには、1人が takeover、ほかの人は follow アドレス と入力します。
text-status-superseded = この対局は別のホストで続いています。移動するには follow アドレス と入力します。{ $owner ->
        [1] この進行のままここで続けるには continue。
       *[0] { "" }
    }
text-status-lent = あなたの席には代打ちが入っています。return で席に戻れます。
text-thinking = 考えています…
text-status-rematch = { $names } の再戦の返事を待っています。（review・moves・leave）
text-status-over = 対局は終わりました。
text-left = テーブルを離れました。もう一度参加すると席に戻れます。
text-rival = この対局は { $address } で続いています。follow で移動します。
text-still-hosting = テーブルを離れました。ほかの人が終わるまで、このマシンはホストを続けます。{ $seat ->
        [1] 席に戻るには return、
       *[0] { "" }
    }今すぐ止めるには stop と入力してください。
text-still-hosting-piped = ほかの人が終わるまでホストを続けます。Ctrl-C で止まり、あとで host --resume で再開できます。
text-status-away-trophy = { $name } は離席中です。あと { $time } で戻らなければ不戦敗になります。
text-ask-resign-trophy = 投了しますか？ 手札から1枚取られます。（y/n）
text-ask-leave-trophy = 退席しますか？ { $minutes }分以内に戻らないと負けになり、1枚取られます。（y/n）
text-tag-guest = (ゲスト)
text-seat-account = アカウント
text-seat-guest = ゲスト
text-status-rematch-plain = { $names } の再戦の返事を待っています。（moves・leave）
text-review-blokus-only = エディタはブロックス用です。着手は moves で、棋譜は「yosumi show」で見られます。
text-review-after-event = その間に次の対局が始まるかもしれません。大会のあとに「棋譜」から振り返ってください。

## In a tournament

text-no-tournament = 順位表は大会のものです。この卓は大会の卓ではありません。
text-hall-title = { $event }（{ $plan }）
text-hall-untitled = 大会（{ $plan }）
text-hall-entered = { $name } として参加しています。このままお待ちください。毎回、席へ案内します。
text-hall-watching = 観戦中です。
text-hall-web = 全卓のライブ：{ $address }
text-hall-call = { $table }、相手は { $names } です。
text-hall-on-board = { $table }、相手は { $names } です。実物の盤で対局します。卓へ移動してください。
text-hall-bye = { $round }はお休みです。
text-hall-withdrawn = 棄権の扱いになっています。続けるには主催者に申し出てください。
text-hall-fixture = { $round }回戦 { $table }卓
text-hall-standings = 順位表
text-hall-final-standings = 最終順位
text-hall-next = { $rank } 位でした。{ $call }

## Questions

text-ask-password = パスワードを入力してください（Enter だけで中止）：
text-ask-table = 対局するなら番号、観戦なら watch と番号を入力してください。Enter だけで中止。
text-ask-go-on = 続けますか？（yes/no）
text-ask-takeback = { $name } の待ったを認めて、{ $ply } 手目以降を戻しますか？（y/n）
text-ask-rematch = 対局終了。再戦しますか？（y/n、review で振り返り）
text-ask-resign = { $name } は投了しますか？ 取り消せません。（y/n）
text-ask-remove = { $name } を外して失格にしますか？（y/n）
text-ask-close = テーブルを閉じますか？ ここまでの棋譜は残ります。（y/n）
text-ask-leave-lobby = 退席するとテーブルが閉じます。ほかの人が待っていますが、退席しますか？（y/n）
text-ask-stop = ホストを止めますか？ ほかの人は、あなたが「続きから」を選ぶのを待つか、対局を引き継ぐことになります。（y/n）
text-ask-stop-at-table = このホストでほかの人が対局中です。それでも止めますか？（y/n）自分だけ席を離れるには、n のあと leave と入力してください。

## Help

text-help =
    ピースを置く
      t             ピース t を置ける場所を一覧し、最初の候補を下見（y で確定）
      t6            同じく、向き 6 だけ
      8 7   t 8 7   同じく、8 列 7 行のマスを覆う置き方だけ
      0807t6        すぐに置く：@ の列と行、ピース、向き
      ?0807t6       下見だけ。X はルールに反するマス
    見る
      board 盤   hand [席] 手持ち   moves 棋譜   numbers 手数   info 接続先
      rules ルール   review 振り返り
    対局中
      pause 一時停止   resume 再開   takeback 待った   resign 投了   yes   no
      leave メニューへ（席は残る）   quit 終了   hint ヒント（許可時）
    { $shared }
    ホストがいなくなったら
      takeover このマシンで引き継ぐ   follow [アドレス] 新しいホストへ
    { "" }
text-help-table =
    ロビーで
      colour [席] 色   name [席] 名前{ $sharing ->
        [1] { "   add 名前（この端末でもう1人）" }
       *[0] { "" }
    }   sit 着席
    ホスト用
      start 開始   continue 続行  bot [強さ]   swap 席 席   remove 席   close 閉卓
      give 席（新しい人に譲る）   give 席 bot [強さ]   return [席]（本人に戻す）
text-help-hall =
    大会中
      standings 順位表   （leave や quit のあとも、もう一度参加すれば続きから）
text-help-waiting =
    対局は始まると自動で表示されます。そのあと help と rules で説明が見られます。
      standings 順位表   leave メニューへ（もう一度参加すれば戻れます）   quit 終了
    { "" }
text-rules =
    遊び方
      各色に a から u の21ピースがあります。できるだけ多くのマスを置きましょう。
      1. 最初のピースは、+ で示された開始マスを覆います。
      2. 以降のピースは、自分の色と角で接します（+ のどれかを覆います）。
      3. 自分の色と辺で接してはいけません。ほかの色とは自由に接せます。

         1 2 3 4
      1  b b . .
      2  . b . .      青の次のピースは + を覆い、
      3  + . + .      b の上下左右のマスは覆えません。

      置ける間は必ず置きます。置けなくなった色は自動でパスして終了です。
      全色が終了したとき、残りマスが最も少ない人の勝ちです。
      上級ルールでは、全ピースを置くと +15、最後がピース a ならさらに +5 です。

    着手の書き方
      0807t6 は、ピース t を向き 6 にして、@ のマスを 08 列 07 行に置く手です。
      覚えなくても、ピースの文字を入力して一覧から選べます。
    { "" }
