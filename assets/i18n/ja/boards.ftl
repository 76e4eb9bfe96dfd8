rules-variant-teams = ペア対局
rules-variant-junior = ジュニア
rules-variant-trigon = トライゴン
rules-variant-trigon-two = トライゴン2人
rules-variant-trigon-three = トライゴン3人
rules-about-teams = 向かい合う2人がペアになり、得点を合計して競います。
rules-about-junior = 小さな盤で、2人がやさしい形12種類を2個ずつ使います。
rules-about-trigon = 六角形の盤に、4人が三角形でできたピースを置きます。
rules-about-trigon-two = 三角形でできたピースを、2人が2色ずつ持ちます。
rules-about-trigon-three = ひと回り小さい六角形の盤に、3人が三角形でできたピースを置きます。

code-triangle-piece = 「{ $letter }」というピースはありません。トライゴンのピースは a から v です。
code-triangle-orientation = 向き { $number } はありません。向きは、トライゴンでは 00 から 11、四角いピースでは 0 から 7 です。
code-points-up = { $square } は上向きの三角形ですが、{ $piece } の基準マスは下向きです。列か行を1つずらしてください。
code-points-down = { $square } は下向きの三角形ですが、{ $piece } の基準マスは上向きです。列か行を1つずらしてください。
illegal-not-of-triangles = トライゴンでは、1804t08 のように向きを2桁で書きます。
illegal-not-of-squares = 四角い盤では、0807t6 のように向きを1桁で書きます。
illegal-not-in-junior = ジュニアのピースは a から k と m だけです。0807k6 のように書きます。

record-set-up-refused = 局面の配置で、手番 { $seat } の { $code } を置けません。{ $rule }
record-set-up-absent = 局面の配置で { $code } を取り除こうとしていますが、その位置にそのピースはありません。
record-set-up-owner = 局面の配置で手番 { $seat } の { $code } を取り除こうとしていますが、これは手番 { $owner } のピースです。
editor-set-up-no-move = これは着手ではなく局面の配置です。変更するには、ここでもう一度局面を編集してください。
editor-set-up-other-rules = 局面の編集を始めたあとでルールが変わりました。もう一度やり直してください。

event-no-teams = 大会は個人戦のため、ペア対局は選べません。別のルールを選んでください。
refused-upgrade-for-game = お使いの yosumi はこの対局のルールに対応していません。参加するには yosumi を更新してください。
