## Problems and mistakes alike

practice-hint = ヒント
practice-answer = 答え
practice-again = もう一度
practice-play-it = 自分で置いてみる
practice-next = 次へ
practice-skip = とばす
practice-earlier = 1手戻る
practice-later = 1手進む
practice-step = 手順 { $shown } / { $all }
practice-checking = 調べています…
practice-hint-corner = { $from } の角から置きます。
practice-hint-piece = { $size }のピースを { $from } から { $to } まで伸ばします。
practice-hint-smallest = いちばん小さいピースを { $from } に置きます。

## The list of problems

problems-title = 問題集
problems-about = どれも、勝てる手が1つしかない終盤です。その手を見つけ、最善の応手を相手に最後まで進めましょう。残りマスの少ないほうが勝ちです。
problems-solved = { $all }問中 { $solved }問正解
problems-legend = { $summary }。塗りつぶしは、ヒントも間違いもなしに解いた問題です。
problems-next = 第{ $number }問へ
problems-from-first = 第1問からもう一度
problems-no-such = その問題はありません。1 から { $all } までの番号を選んでください。
problem-grade-first = 入門
problem-grade-easy = 初級
problem-grade-medium = 中級
problem-grade-hard = 上級
problem-grade-expert = 難問

## A problem

problem-title = 第{ $number }問
problem-is-solved = 正解済み
problem-you = あなた
problem-opponent = 相手
problem-task = { $colour }の番です。勝つ手はどれ？
problem-also-yours = { $colour }もあなたの色です。
problem-standing = 残りマスを相手より少なくして終われば勝ちです。今はあなたが{ $yours }マス、相手が{ $theirs }マスです。
problem-right = 正解です。続けて{ $colour }を置きましょう。
problem-solved = 解けました！ { $lead }マス差の勝ちです。
problem-draws = その手では引き分けです。
problem-loses = { $lead }マス差で負けます。
problem-answer = { $moves ->
        [1] これが答えです。
       *[other] 答えは手順の1手目です。
    }{ $lead }マス差で勝ちます。
problem-reply = { $colour }の最善の応手は、手順の{ $number }手目です。
problem-replied = { $colour }は最善の手で応じました。
problem-shuts-all = これで{ $colour }はどこにも置けなくなります。
problem-shuts-out = これで{ $colour }のピースが新たに{ $count }個、置き場所を失います。
problem-opens = { $colour }が次のピースを置くための角ができます。
problem-ending = 以下、双方が最善を尽くすと、残りはあなたが{ $yours }マス、相手が{ $theirs }マスになります。
problem-ended = 終局です。残りはあなたが{ $yours }マス、相手が{ $theirs }マスです。

## Retrying mistakes

retry-about = 検討で印の付いた手の、直前の局面です。もっと良い手を探しましょう。印の付かない手なら、どれも正解です。
retry-not-reviewed = 先に対局を検討して、ミスを見つけてください。
retry-no-mistakes = 検討で印の付いた手がないため、やり直す局面はありません。
retry-whose = 誰のミスをやり直しますか？
retry-count = { $colour }：やり直す手は{ $count }手
retry-title = 悪手に再挑戦：{ $name }
retry-place = { $number } / { $all }
retry-ply = { $ply }手目
retry-task = { $colour }のもっと良い手を探しましょう。
retry-played = 実戦の手（{ $grade }）を盤上に示しています。
retry-same = それは実戦と同じ手です。
retry-best = 最善手です！
retry-good = 良い手です。最善手とほぼ同じです。
retry-closer = 実戦より良い手ですが、あと一歩です（{ $grade }）。
retry-no-better = 実戦より良くはなりません（{ $grade }）。
retry-worse = 実戦より悪くなります（{ $grade }）。
retry-answer = { $moves ->
        [1] これが最善手です。
       *[other] 最善手は手順の1手目です。
    }
retry-why = 実戦の手の問題点：
retry-column-prospects = 形勢
retry-column-lead = 点差
retry-row-try = 今の手
retry-row-game = 実戦
retry-row-best = 最善
retry-finished = これで最後です。
retry-tally = { $all }局面のうち{ $found }局面で良い手が見つかりました。ヒントなしで一度で見つけたのは{ $unaided }局面です。
retry-back = 検討に戻る
retry-start-again = 最初からもう一度

## Text mode and the command line

problems-text-advice = 番号を入力してください。Enter で第{ $number }問、0 で戻ります。
problems-text-legend = { "*" } ヒントも間違いもなしで正解   + ヒントややり直しのあとで正解
retry-text-advice = 番号を入力してください。0 で戻ります。
practice-text-step = { $step }：{ $played }
practice-text-shown = 盤上の手：{ $played }
practice-text-game = 実戦の手：{ $code }
practice-text-main = Enter：{ $label }
practice-text-place = 置くピースの文字を入力。ほかに { $ways }、help、quit
practice-text-ways = { $ways }、help、quit
practice-text-unknown = 今はその操作はできません。help で操作の一覧を表示します。
practice-text-help =
    t         ピース t の置き場所を一覧表示。Enter で次の候補、y で置く
    8 7       8列7行のマスを覆う置き方を一覧表示
    0807t6    コードで置く
    hint      使う角を示す。2回目はピースの大きさも示す
    answer    答えを見る
    + -       置いた手や答えのあとの手順をたどる
    again     同じ局面をもう一度
    next      次へ進む
    quit      終わる

    盤上の + は自分の角、大文字は直前に置かれたピースです。
    記号 # と @ は手に持っているピース、持っていないときは実戦の手です。
    Enter で戻ります。
problems-cli-about = 終盤の問題を解く
problems-cli-number = この番号の問題から始める [既定: 一覧を表示]
