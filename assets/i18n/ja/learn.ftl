## The computer's levels

level-1 = ヒヨコ
level-2 = ネズミ
level-3 = ウサギ
level-4 = ネコ
level-5 = キツネ
level-6 = フクロウ
level-7 = オオカミ
level-8 = トラ
level-9 = ドラゴン
level-title = { $name }（レベル{ $number }）
level-entry = { $number } { $name }
offer-undo = 待った

## The ladder

ladder-title = レベル
ladder-about =
    待ったもヒントも使わずに勝つと、星がもらえて次のレベルに進みます。
    使った場合は2勝で進みます。3連敗すると1つ戻ります。
ladder-play = { $level }と対局
ladder-not-played = まだ対局していません
ladder-results = { $games }戦{ $wins }勝
ladder-results-helped = { $games }戦{ $wins }勝（助けあり{ $helped }）
ladder-own-win = 自分の力で{ $name }に勝ちました。星を獲得！
ladder-helped-win = { $name }に勝ちました。待ったとヒントなしで勝つと、星がもらえます。
ladder-draw = { $name }と互角です！
ladder-loss = 大きいピースから置くのがコツです。
ladder-next = 次の相手：{ $level }
ladder-text-hint = Enter で{ $level }と対局します。番号でも選べます。0 で戻ります。
ladder-status-your-turn = { $status }　ピースの文字を入力（undo で待った、help で説明）
ladder-type-next = next（次のレベル）
ladder-no-next = next は、コンピューターとの対局のあと、別のレベルを勧められたときに使えます。

## How to play. It is for a child, so it is in kana, with spaces between phrases.

lesson-title = あそびかた
lesson-progress = ステップ { $number } / { $count }
lesson-next = つぎへ
lesson-show-me = おしえて
lesson-not-now = また こんど
lesson-ready =
    これで ルールは ばっちり！
    やさしい { $name }と あそんでみよう。

lesson-start = スタートの マスから
lesson-start-text =
    きみは あお だよ。
    さいしょは、じぶんの スタートの マスに
    すきな ピースを おこう。
lesson-start-praise =
    できたね！ これが さいしょの 1こ。
    あとは じゅんばんに 1こずつ おくんだ。
lesson-corners = かどと かどを つなぐ
lesson-corners-text =
    つぎからは、じぶんの いろの ピースと
    かどで つながるように おくよ。
    しるしの ある かどに おいてみよう。
lesson-corners-praise =
    そのとおり！
    おくたびに かどが ふえていくよ。
lesson-sides = おなじ いろは かどだけ
lesson-sides-text =
    あおと あおは、たてや よこに
    くっつけては いけないよ。
    ほしに おける ピースは どれかな？
lesson-sides-praise =
    せいかい！
    ほそいと、かどだけで つながるね。
lesson-others = ちがう いろは くっついて OK
lesson-others-text =
    ちがう いろとは、どこが くっついても
    だいじょうぶ。
    きいろの となりの ほしに おいてみよう。
lesson-others-praise =
    いいね！
    ちがう いろの そばも とおれるね。
lesson-turning = まわす・うらがえす
lesson-turning-text =
    ピースは まわしても、
    うらがえしても いいよ。
    5つの ほしに ぴったり かさねよう。
lesson-turning-praise =
    ぴったり！
    こまったら むきを かえてみよう。
lesson-blocking = とおせんぼ しよう
lesson-blocking-text =
    きいろも かどから のびてくるよ。
    ほしは きいろの かど。
    さきに おいて ふさいじゃおう！
lesson-blocking-praise =
    とおせんぼ せいこう！
    きいろは この かどを つかえないね。
lesson-end = のこりが すくないと かち
lesson-end-text =
    だれも おけなくなったら おしまい。
    のこった ピースの マスを かぞえるよ。
    あと 1こ だけ おけるよ。どこかな？
lesson-end-praise =
    もう だれも おけないね。
    のこりが すくない きみの かち！
lesson-score = のこりの マス：きみ { $blue }、きいろ { $yellow }

lesson-try-start = おしい！ スタートの マスに かさねてね。
lesson-try-corner = おしい！ あおの かどと つながる ところへ うごかしてね。
lesson-try-side = おしい！ あおと くっついているよ。かどだけで つなごう。
lesson-try-side-another = おしい！ あおと くっついちゃうね。ほかの ピースは どうかな？
lesson-try-another = この ピースでは むずかしいね。ほかの ピースは どうかな？
lesson-try-overlap = おっと、そこには もう ピースが あるよ。
lesson-try-board = おっと、そとに はみだしているよ。
lesson-try-star = そこにも おけるね！ でも こんどは ほしに かさねよう。
lesson-try-flip = おしい！ ほしの かたちと はんたいだね。うらがえしてみよう。
lesson-try-rotate = いいね！ ほしと おなじ むきに なるまで まわそう。
lesson-try-slide = むきは ばっちり！ ほしに かさねよう。

lesson-window-pick = ピースを マウスで はこんでね。
lesson-window-handle = R（回転）で まわす、F（反転）で うらがえす。
lesson-window-fits = そこで OK！ おいてみよう。
lesson-text-legend = b は あお、y は きいろ、+ は スタートや かど、* は ほし。
lesson-text-pick = ピースの もじ、よこの ばんごう、たての ばんごうを いれてね（れい：{ $example }）。hint で ヒント、0 で もどる。
lesson-text-no-fit = おしい！ そこには おけないよ。ほかの ピースや マスを ためすか、hint と いれてね。
lesson-text-next = Enter で つぎへ
lesson-text-play = { $offer }する？（y/n）
