## Choosing a placement

text-pick-advice = y で { $code } に置く　Enter 次　- 前　番号で選ぶ　x やめる
text-pick-advice-one = y で { $code } に置く　x やめる
text-pick-fits = 置ける場所 { $number } / { $count }
text-pick-no-number = 一覧に { $number } 番はありません。
text-pick-no-fit = その置き方はできません。置けるピース：{ $pieces }

## Rules and options in words

text-language = 日本語

## Mistakes

text-bad-colour = 「{ $typed }」という色はありません。青・黄・赤・緑から選んでください。
text-bad-level = 「{ $typed }」という強さはありません。番号か名前で指定してください（やさしい順に { $levels }）。
text-bad-clock = 「{ $typed }」は持ち時間として読めません。10+5 のように、分（0 より大きく1日以内）と1手ごとの加算秒を書いてください。
text-bad-seat = 席は 1 から { $count } の番号で指定してください。
text-bad-name = name あき のように、コマンドのあとに名前を書いてください。
text-bad-substitute = 新しい参加者に譲るなら give 2、コンピューターなら give 2 bot と入力してください。
text-unknown-command = 「{ $typed }」はコマンドでも着手でもありません。help で一覧が見られます。
text-not-a-choice = その選択肢はありません。
text-no-pass = パスは自動です。置ける間は置かなければなりません。
text-no-take-over = 引き継げるのは、ホストとの接続が切れた対局者だけです。
text-no-review = 検討は、対局が終わったあとに端末で行えます。
text-follow-where = follow 192.168.1.21 のように、新しいホストのアドレスも入力してください。
text-input-ended = あなたの手番で入力が終わったため、テーブルを離れました。席は残っています。
text-needs-password-flag = { $why }--password か YOSUMI_PASSWORD で指定してください。
text-second-version-declined = 参加しませんでした。このホストには、あなたが見た手の一部がありません。対局が別のホストで続いているなら、そちらに参加してください。この進行で続けるには、端末で同じコマンドを実行して同意してください。あなたの進行は別の棋譜として残ります。
text-needs-trust-flag = { $why }続けるには --trust-new-key を付けてください。

## Menus

text-menu-title = yosumi：ネットワークでブロックスと HexaFlip
text-menu-rejoin = 対局に戻る（{ $address }）
text-menu-review = 直前の対局を検討する
text-menu-hint = 番号を入力して Enter を押してください。
text-menu-hint-back = 番号を入力してください。0 で戻ります。
text-about =
    yosumi { $version }

    ネットワーク越しの友だちやコンピューターとブロックスで対局できます。対局はすべて棋譜に残り、中断しても続きから再開できます。

    データの場所：{ $data }

    MIT または Apache-2.0 ライセンスの自由ソフトウェアです。ブロックス（Blokus）は Mattel の商標であり、本プロジェクトは Mattel とは無関係です。

text-form-hint = Enter で始めます。番号でその項目を変更、0 で戻ります。
text-form-ask-name = 名前（Enter だけなら変更しません）：
text-form-ask-level = コンピューターの強さ（やさしい順に { $levels }）：
text-form-ask-clock = 持ち時間（分）と1手ごとの加算（秒）。例 10+5（Enter だけなら無制限）：
text-form-ask-password = テーブルのパスワード（Enter だけならなし）：
text-form-ask-text = 棋譜に残す{ $label }：
text-form-ask-companion = { $number } 人目の名前：
text-form-companion = プレイヤー{ $number }

text-join-recent = 以前に参加
text-join-tried = 直前に入力
text-join-nearby = 近くのホスト：{ $name }
text-join-gone = 現在は見つかりません
text-join-nobody = 同じネットワークのホストは、見つかり次第ここに表示されます。

## The lobby

text-connecting = { $status }（leave で中止）
text-table-hints = どの対局者も hint でヒントを使えます。
text-no-hints = このテーブルではヒントを使えません。ホストがテーブルを開くときに許可できます。
text-table-host = ホスト：{ $address }
text-in-a-browser = 同じネットワークのブラウザーから（qr でコードを表示）：
text-invite = ほかの人は、メニューの「対局に参加」か次のコマンドで参加できます：
text-address-virtual = （仮想アダプター）
text-address-loopback = （このマシンからのみ）
text-spectators = 観戦者：{ $count } 人
text-lobby-bot = bot [強さ] コンピューター追加
text-lobby-swap = swap 1 2 手番の入れ替え
text-lobby-remove = remove 2 席を空ける
text-lobby-colour = colour 赤
text-lobby-name = name 名前
text-lobby-add = add 名前（この端末でもう1人）
text-lobby-qr = qr（スマホ用のコード）
text-no-qr = スマホ用のコードを出せるのはホストだけです（--no-web のときは出せません）。

## Beside the board

text-column-left = 残り
text-column-last = 直前の手
text-tag-you = (自分)
text-seat-shared = (共有)
text-state-done = 終了
text-hand = { $colour }の残りピース
text-legend =
    { "+" } 次のピースはこのどれかを覆う
    大文字は各色の直前の手
text-moves = ここまで { $count } 手
text-record-saved = 棋譜の保存先：{ $path }

## What to do now

text-status-page = Enter で戻ります。
text-too-small = 全体を見るには、端末を { $columns }x{ $rows } にしてください。
text-status-start = { $state }start で始めます。
text-status-your-turn = { $status }　ピースの文字を入力（help で説明）
text-status-sending = 送信中…
text-status-waiting = { $status }　ピースの文字を入力すると下見できます。
text-status-planning = { $status }　Enter 次　- 前　x やめる
text-status-watching = 観戦中。{ $status }
text-type = 入力：{ $commands }
text-type-takeover = takeover（ホストを引き継ぐ）
text-type-follow = follow（そちらへ移る）
text-type-follow-address = follow アドレス（別のホストへ）
text-type-continue = continue（ここで続ける）
text-type-resume = resume（再開）
text-type-sit = sit（席に着く）
text-type-allow = y（認める）
text-type-refuse = n（断る）
text-type-return = return（本人に席を戻す）
text-status-rematch = { $vote }（{ $review ->
        [1] review・
       *[other] { "" }
    }moves・leave）
text-left = テーブルを離れました。もう一度参加すると席に戻れます。
text-still-hosting = テーブルを離れました。ほかの人が終わるまで、このマシンはホストを続けます。{ $seat ->
        [1] 席に戻るには return、
       *[0] { "" }
    }今すぐ止めるには stop と入力してください。
text-still-hosting-piped = ほかの人が終わるまでホストを続けます。Ctrl-C で止まり、あとで host --resume で再開できます。
text-tag-guest = (ゲスト)

## In a tournament

text-no-tournament = 順位表は大会のものです。この卓は大会の卓ではありません。
text-hall-title = { $event }（{ $plan }）
text-hall-fixture = { $round }回戦 { $table }卓
text-hall-next = { $rank } 位でした。{ $call }

## Questions

text-ask-password = パスワードを入力してください（Enter だけで中止）：
text-ask-table = 対局するなら番号、観戦なら watch と番号を入力してください。Enter だけで中止。
text-ask-go-on = 続けますか？（yes/no）
text-confirm = { $title }{ $text }（y/n）
text-ask-rematch = 対局終了。再戦しますか？（y/n{ $review ->
        [1] 、review で検討
       *[other] { "" }
    }）
text-ask-stop-at-table = { $title }（y/n）自分だけ抜けて対局を続けてもらうには、n のあと leave と入力します。

## Help

text-help =
    ピースを置く
      t             ピース t を置ける場所を一覧し、最初の候補を下見（y で確定）
      t6            同じく、向き 6 だけ
      8 7   t 8 7   同じく、8 列 7 行のマスを覆う置き方だけ
    { "  " }{ $code }       すぐに置く：@ の列と行、ピース、向き
      ?{ $code }      下見だけ。X はルールに反するマス
    見る
      board 盤   hand [席] 手持ち   moves 棋譜   numbers 手数   info 接続先
      rules ルール   review 検討   sound ベルの切り替え
    対局中
      pause 一時停止   resume 再開   takeback 待った   resign 投了   yes   no
      leave メニューへ（席は残る）   quit 終了   hint ヒント（許可時）
    { $shared }
    ホストがいなくなったら
      takeover このマシンで引き継ぐ   follow [アドレス] 新しいホストへ
    { "" }
text-help-lobby =
    ロビーで
      colour [席] 色   name [席] 名前{ $sharing ->
        [1] { "   add 名前（この端末でもう1人）" }
       *[0] { "" }
    }   sit 着席
      stand 休む   score 通算成績   tiles タイル   store ストア   highscore
text-help-host =
    ホスト用   lobby ロビーへ（対局後）   change ゲーム変更   clock 分+秒
      start 開始   continue 続行  bot [強さ]   swap 席 席   remove 席   close 閉卓
      phone 名前（不在のゲストの席をスマホに渡す）
      give 席（新しい人に譲る）   give 席 bot [強さ]   return [席]（本人に戻す）
      invite [internet|copy|new]（遠くの友だちを招くリンク）   qr（スマホ用）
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
