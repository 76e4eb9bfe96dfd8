## Teams

team-number = ペア{ $number }
team-squares-left = 残り { $count }（{ $colour }と計 { $sum }）
team-wins = { $first } と { $second } の勝ち
team-you-win = あなたのペアの勝ちです！
team-part = { $name } と合算

## Trigon and Junior

result-part-triangles-left = 残り { $count } マス
rules-brief-trigon = 最初のピースは、空いている開始マスのどれかを覆います。次からは自分の色と点で接するように置き、辺で接してはいけません。頂点が辺の途中に触れてもかまいません。残りのマスが最も少ない人の勝ちです。
rules-brief-junior = { $usual }ピースは2個ずつあります。
rules-brief-teams = { $usual }向かいの席が味方で、残りのマスは2人の合計で数えます。
text-form-ask-variant = 番号を入力してください。Enter で変更せずに戻ります。
text-legend-triangles =
    { "+" } 次のピースはこのどれかを覆う
    { "." } A B は上向き、' V b は下向き
text-rules-trigon =
    遊び方
      各色に a から v の22ピースがあります。できるだけ多くのマスを置きましょう。
      1. 最初のピースは、+ で示された開始マスのどれかを覆います。
      2. 以降のピースは、自分の色と点で接します（+ のどれかを覆います）。
      3. 自分の色と辺で接してはいけません。ほかの色とは自由に接せます。

        /b\b/b\      BbB       狭い画面では、大文字と . が上向きの三角形、
        \b/          b         小文字と ' が下向きの三角形です。

      置ける間は必ず置きます。置けなくなった色は自動でパスして終了です。
      全色が終了したとき、残りマスが最も少ない人の勝ちです。
      上級ルールでは、全ピースを置くと +15、最後がピース a ならさらに +5 です。

    着手の書き方
      1804t08 は、ピース t を向き 08 にして、@ のマスを 18 列 04 行に置く手です。
      列の番号は縦に読みます。向きは 00 から 11 です。
      覚えなくても、ピースの文字を入力して一覧から選べます。
    { "" }
text-rules-junior = { $usual }ジュニアのピースは a から k と m が2個ずつで、ボーナスはありません。
text-rules-teams = { $usual }ペア対局では向かいの席が味方で、2人の得点を合計します。

## Set-ups

set-up-begin = 局面を編集
set-up-about = ピースは空いているマスならどこにでも置けます。作った局面から続きを指せます。
set-up-advice = ドラッグで置きます。盤上のピースはクリックか Delete で外せます。
set-up-pieces = ピース
set-up-turn = 手番
set-up-clear = 盤を空にする
set-up-done = 完了
set-up-line-turn = の番
set-up-no-seat = この対局の席は 1 から { $count } です。
set-up-no-piece = { $square } にピースはありません。
set-up-usage = 局面の編集：「put 2 0807t6」で席 2 のピースを空いているマスに置き、「take 8 7」で 8 列 7 行のピースを、「take all」ですべてを取り除きます。「turn 2」で席 2 の番になります。
