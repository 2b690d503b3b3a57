lab-title = ラボ
lab-page = ページ
    .help = 条件を決めて「実行」を押します。結果はほかのページに出ます。
lab-page-setUp = 条件
lab-page-results = 結果
lab-page-byCount = カウント別
lab-page-bankroll = 資金
lab-page-bestRamp = 最適ベット
lab-page-compare = 比較
lab-page-plan = プラン
lab-page-indices = インデックス
lab-page-trip = 遠征
lab-page-ownRate = 実力
lab-stop = 中止
    .help = 実行を途中で止めます。そこまでの数値は残ります。
    .dimmed = 実行中ではありません。
lab-run = 実行
    .help = この条件を新しいシューでプレイします。その間に遊ぶには、テーブルをクリックするか「次のウインドウ」を選びます。
lab-running = { $rounds }を実行中。
    .until-sure = 答えが確かになるまで実行中。
lab-was-stopped = ラボの実行を中止しました。
lab-stopped-at-once = 数値が出る前に中止しました。
lab-stopped-after = { $rounds }で中止しました。
lab-done = 完了しました。
lab-finished-elsewhere = ラボの実行が終わりました。
lab-rounds = { $compact }ラウンド
lab-hours = { $hours }時間
lab-chance-least = 0.1%未満
lab-chance-most = 99.9%超
lab-give-or-take = 誤差
lab-with-error = { $value } ± { $error }
    .said = { $value }、誤差{ $error }
lab-counts-any = 全カウント
lab-counts-or-less = { $count }以下
lab-counts-or-more = { $count }以上
lab-counts-between = { $from }から{ $to }
lab-game = ゲーム
lab-table = テーブル
    .help = 使うルールです。ほかのルールを試すには、「ハウスルール」でテーブルを作ります。
lab-system = システム
    .help = カードの数え方です。ベットはシステムごとに残ります。自作のタグは「基準とシステム」のものを使います。
lab-play = プレイ
    .help = 戦略表どおりなら、カウントで変わるのはベットだけです。インデックスを使うと、プレイも一部変わります。
    .chart = 戦略表どおり
    .indices = インデックス使用
    .some = インデックス{ $size }個
lab-others = 相席の人数
    .help = 戦略表どおりにプレイし、カードを消費します。本物のテーブルでは進行も遅くなるので、毎時のラウンド数を減らしてください。
lab-pace = 毎時ラウンド数
    .help = 満席なら約60、ディーラーと1対1なら約200です。
lab-bankroll = 資金
    .help = プレイ用に取り分けておく、失っても耐えられるお金の総額です。
lab-length = 長さ
    .help = 「確かになるまで」では、誤差が利益の0.5%になると自動で止まります。ラウンド数を100倍にすると、誤差は10分の1になります。
    .until-sure = 確かになるまで
lab-game-decks = { $decks }デッキで、{ $percent }%まで配ります。
lab-game-rules =
    { $hits ->
        [true] ブラックジャックの配当は{ $odds }、ディーラーはソフト17でヒット。
       *[false] ブラックジャックの配当は{ $odds }、ディーラーはソフト17でスタンド。
    }
lab-game-limits =
    { $hasMost ->
        [true] ベットは{ $least }から{ $most }まで。
       *[false] ベットは{ $least }から上限なし。
    }
lab-game-start = ランニングカウントは{ $count }から始まります。
lab-outside-limits =
    { $side ->
        [under] このベットは制限の範囲外です。「{ $table }」では、{ $least }未満のベットはできません。
        [over] このベットは制限の範囲外です。「{ $table }」では、{ $most }を超えるベットはできません。
       *[both] このベットは制限の範囲外です。「{ $table }」では、{ $least }未満や{ $most }を超えるベットはできません。
    }
lab-bets = ベット
    .by =
        { $isTrue ->
            [true] トゥルーカウント別ベット
           *[false] ランニングカウント別ベット
        }
    .from = カウント
    .amount = ベット（$）
    .own = テーブルで使用中のベット表です。
lab-lowest = 最低
    .field = 最低ベット
    .help = 最初の段より下で賭ける金額です。
    .counts = 下記未満
lab-step = 第{ $step }段
lab-step-count = 第{ $step }段のカウント
    .help = 切り下げたカウントがこの値になってから、次の段までに適用します。
lab-step-bet = 第{ $step }段のベット
    .help = そのカウント以上で賭ける金額です。
lab-add-step = 段を追加
    .help = さらに高いカウント用のベットを追加します。
    .dimmed = ベット表に入るベットは{ $most }個までです。
    .done = 第{ $step }段を追加しました。カウント{ $count }から{ $bet }を賭けます。
lab-remove-step = 段を削除
    .help = 最後の段を取り除きます。
    .dimmed = 残っているのは最低ベットだけです。
    .done = 第{ $step }段を削除しました。
lab-usual-bets = 標準ベット
    .help = このテーブルとシステムに合わせて、本に載っているようなベット表を入れます。
    .done = 標準ベットは、{ $ramp }です。
lab-use = テーブルで使う
    .help = このプランを、実際のプレイで使います。コーチ、戦略表、ドリル、統計もこれに従います。
    .done = これからテーブルでは{ $system }で数えます。ベット表は、{ $ramp }です。
    .other-cut = このテーブルはシューの{ $table }%まで配りますが、ラボの数値は{ $plan }%の場合のものです。
    .unjudged = 守れているか見てもらうには、「カウンター養成」で「ベットを判定」をチェックします。
lab-count-too-low = 「{ $typed }」は小さすぎます。カウントは{ $least }から{ $most }までです。
lab-count-not-rising = カウントは段ごとに大きくしてください。{ $count }は、前の段の{ $before }を超えていません。
lab-bankroll-too-small = 「{ $typed }」は少なすぎます。賭けるには1以上必要です。
lab-shuffling = シャッフル中です。まもなく最初の数値が出ます。
lab-no-figures = 数値はまだありません。「実行」を押してください。
lab-headline =
    { $verdict ->
        [wins] 毎時約{ $hourly }の勝ちで、{ $bankroll }をすべて失う確率は{ $risk }です。
        [loses] 毎時約{ $hourly }の負けで、いずれは{ $bankroll }をすべて失います。
       *[unclear]
            { $isLoss ->
                [true] 何とも言えません。誤差が{ $error }あるので、毎時{ $hourly }の負けは偶然かもしれません。
               *[false] 何とも言えません。誤差が{ $error }あるので、毎時{ $hourly }の勝ちは偶然かもしれません。
            }
    }
lab-so-far = { $percent }%完了。途中経過：{ $headline }
lab-changed = この条件はまだ実行していません。「実行」を押してください。
lab-reweighed = このベットの数値は、別のベットで行ったその実行から計算したものです。
lab-few-top-bets = 資金が最大ベットの数回分しかないため、確率は目安です。こうした場合は「遠征」ページで実際にプレイして調べられます。
lab-trial-play =
    { $play ->
       *[chart] { $system }で戦略表どおり
        [indices] { $system }でインデックス使用
    }
lab-trial =
    { $others ->
        [0] { $table }、{ lab-trial-play }、相席なし
       *[other] { $table }、{ lab-trial-play }、相席{ $others }人
    }
lab-source =
    { $state ->
        [running] 実行{ $run }：{ $trial }。現在{ $rounds }。ベットは、{ $ramp }。
        [stopped] 実行{ $run }：{ $trial }。{ $rounds }で中止。ベットは、{ $ramp }。
       *[done] 実行{ $run }：{ $trial }。全{ $rounds }。ベットは、{ $ramp }。
    }
lab-figure = { $name }：{ $value }。
lab-unknown = 不明
lab-win = 毎時の利益
    .help = { $rounds }ラウンドでの平均の利益です。
lab-deviation = 毎時の標準偏差
    .help = 1時間の結果は、約3回に2回、平均からこの幅に収まります。
lab-average-bet = 平均ベット
    .help = ダブルやスプリットをする前の、最初のベットです。
lab-score = SCORE
    .help = 資金{ $bankroll }で、破産確率が13.5%になるようにベットしたときの、100ラウンドの利益です。高いほど有利です。
lab-n0 = N0（長期の目安）
    .help = 平均の利益が標準偏差1つ分に並ぶまでのラウンド数です。少ないほど有利です。
    .losing = 到達せず
lab-ruin = 破産確率
    .help = ベットを変えずにプレイし続けたとき、いつか資金をすべて失う確率です。
    .losing = 確実
lab-count-plot = カウント別のエッジのグラフ。{ $summary }
    .help = 線より上に伸びる棒は、あなたが有利なカウントです。下の棒は、各カウントの出る頻度を示します。
lab-your-edge = あなたのエッジ
lab-edge = エッジ
lab-share = ラウンドの割合
lab-band = { $counts }では、エッジは{ $edge }、誤差{ $error }。全ラウンドの{ $share }です。
lab-edge-nowhere = はっきり有利と言えるカウントはありません。
lab-edge-everywhere = よく出るカウントすべてで、あなたが有利です。
lab-edge-from =
    { $isTrue ->
        [true] トゥルーカウント{ $count }から、はっきりあなたが有利です。全ラウンドの{ $share }に当たります。
       *[false] ランニングカウント{ $count }から、はっきりあなたが有利です。全ラウンドの{ $share }に当たります。
    }
lab-edge-highest = { $count }以上では{ $edge }です。
lab-look-ahead = 予測期間
    .help = 資金の扇形グラフで、どれだけ先までのプレイを見るかを選びます。
lab-fan = 資金の見通し
lab-fan-plot = 資金の見通しのグラフ。{ $summary }
    .help = 太い線は、ちょうど真ん中の成績の人です。全体の半数が濃い帯に、9割が扇の中に入ります。
    .title = 資金の見通し
    .legend = 半数は濃い帯、9割は扇の中で終わります
    .broke = 終了までの破産：{ $chance }
    .hours = 時間
lab-fan-middle =
    { $isBroke ->
        [true] { lab-hours }後、真ん中の成績の人は破産しています。
       *[false] { lab-hours }後、真ん中の成績の人は{ $amount }を持っています。
    }
lab-fan-chances = 負け越している確率は{ $behind }、破産している確率は{ $broke }です。
lab-fan-rough = 勝てるかどうかはっきりしないため、これは目安です。
lab-outlook = { lab-hours }後は、不運なら{ $low }、中間なら{ $middle }、幸運なら{ $high }。負け越しの確率は{ $behind }、破産は{ $broke }です。
    .after = 経過
    .unlucky = 不運
    .middle = 中間
    .lucky = 幸運
    .behind = 負け越し
    .note = 20人に1人は「不運」より悪く、20人に1人は「幸運」よりよい結果になります。破産した人は、破産したままです。
lab-broke = 破産
    .amount = 破産
lab-spread = スプレッド
    .help = 最大ベットを最小ベットの何倍までにするかです。広いほど勝てますが、目をつけられるのも早くなります。
    .value = 1対{ $spread }
lab-risk = 破産確率
    .help = 資金をすべて失う確率を、どこまで受け入れるかです。
lab-ramp-waiting = 最適なベット表は、実行が終わってから計算します。
lab-ramp-needs-run = 先に「実行」を押してください。最適なベット表は、同じ条件とプランでの実行から計算します。
lab-ramp-cannot-win = スプレッド1対{ $spread }では、テーブルの制限内で勝てるベット表はありません。スプレッドを広げるか、もっと有利なテーブルを試してください。
lab-ramp-needs-more = 資金{ $bankroll }では足りません。ベットが{ $least }からの場合、破産確率を{ $risk }にするには約{ $needed }必要です。
lab-ramp-unclear = 何とも言えません。最適なベット表の利益は、偶然かもしれません。もっと長く実行するか、スプレッドを広げてください。
lab-ramp-wins = 最適なベット表は毎時約{ $hourly }の勝ちで、誤差は{ $error }、破産確率は{ $risk }です。
lab-ramp-step = { $counts }では、{ $bet }。
lab-ramp-leave = シューを離れる
lab-ramp-sit-out = 見送る
lab-ramp-bet = ベット
lab-ramp-source = 実行{ $run }から計算：{ $trial }、全{ $rounds }。
lab-try = このベットを試す
    .help = このベットを条件に入れて、新しいシューで実行します。
    .dimmed = 試せるベット表がありません。
lab-needs-two = 比較には実行が2つ必要です。一度実行し、条件を変えて、もう一度「実行」を押してください。
lab-first = 1つ目
lab-second = 2つ目
lab-runs-kept = ラボには、最近の実行が12件残ります。
lab-run-number = 実行{ $run }
lab-run-choice = 実行{ $run }、{ $system }、{ $table }
lab-in-both = { $name }は、どちらも{ $value }。
lab-in-each = { $name }。1つ目は{ $first }。2つ目は{ $second }。
lab-same-run = 別々の実行を2つ選んでください。
lab-difference =
    { $isClear ->
        [true] 実行{ $run }のほうが毎時{ $gap }有利です。誤差は{ $error }なので、偶然を超える差です。
       *[false] 何とも言えません。差は毎時{ $gap }、誤差は{ $error }なので、偶然かもしれません。
    }
lab-both-lose = どちらも負けます。
lab-same-risk =
    { $isClear ->
        [true] 破産確率をそろえると、SCOREの高い実行{ $run }のほうが多く勝ちます。
       *[false] 破産確率をそろえると、はっきりした優劣はありません。
    }
lab-see-plan = このベットには、「プラン」ページの設定も加わります。
lab-never = しない
lab-counting = シュー
lab-dealt = 配る割合
    .help = シャッフルまでにシューをどれだけ配るかです。カウンターにとって、これほど大事なものはまずありません。
lab-deck-step = 残りデッキ
    .help = トゥルーカウントを出すとき、残りのデッキ数をどこまで細かく見積もるかです。
    .option =
        { $quarters ->
            [0] 1枚単位
            [1] 4分の1単位
            [2] 半デッキ単位
           *[other] 1デッキ単位
        }
lab-rounding = 端数処理
    .help = トゥルーカウントが整数にならないときの扱いです。
    .option =
        { $rounding ->
            [nearest] 近いほうへ
            [truncate] 0に近いほうへ
           *[down] 小さいほうへ
        }
lab-seat = あなたの席
lab-leave-at = 離れる値
    .help = カウントがこの値以下になると、新しいシューへ移ります。移る時間は計算に入れません。
lab-sit-out = この値未満は 見送り
    .help = カウントがこの値未満の間は、賭けずに見ています。そのラウンドも時間には数えます。
lab-more-hands = ハンドを増やす値
    .help = カウントがこの値以上になると、複数のハンドそれぞれにベット表の金額を賭けます。
lab-hands = ハンド数
    .help = そのときプレイするハンドの数です。
lab-plan-bets = ベットは、{ $ramp }。
lab-leaves-at-once = どのシューも{ $count }から始まるので、これでは一度もプレイできません。離れる値を下げてください。
lab-too-few-seats = テーブルは{ $seats }席です。ハンドか相席の人数を減らしてください。
lab-learn = 覚える数
    .help = 覚えているインデックスです。それ以外のハンドは戦略表どおりにプレイします。
    .own = 自分で選ぶ
    .best =
        { $size ->
            [0] なし
           *[other] 上位{ $size }個
        }
    .all = 全{ $size }個
lab-indices = インデックス（得な順）
    .help = このテーブルとあなたのベットでの、それぞれの毎時の利益も示します。
lab-indices-win =
    { $learnt ->
        [0] まだ1つも覚えていません。{ $all }個すべてで、毎時約{ $most }増えます。
       *[other] { $all }個のうち{ $learnt }個を覚えていて、毎時約{ $hourly }増えます。すべてなら{ $most }です。
    }
lab-index-row =
    { $isKnown ->
        [true] { $index }利益は{ $hourly }。
       *[false] 未習得。{ $index }覚えれば利益は{ $hourly }。
    }
lab-index-known = これは覚えた
    .help = 選んでいるインデックスをプランに入れたり、外したりします。
lab-index-count = カウント
    .help = あなたがこのインデックスを覚えている値です。リストの利益は、最適な値のときのままです。
lab-trip-hours = 時間
    .help = テーブルにいる時間の合計です。
    .fault = 0.01から{ $most }までの数を入力してください。
lab-trip-goal = 目標
    .help = 勝ち越したい金額です。単位はドルです。
lab-trip-cash = 現金
    .help = 実際に持っていく金額です。単位はドルです。空欄なら、おすすめの金額にします。
lab-trip-risk = 危険度
    .help = ベットするお金が足りなくなる確率を、どこまで受け入れるかです。持っていく現金がこれで決まります。
lab-trip-waiting = これは実行が終わってから計算します。
lab-trip-playing = 遠征をプレイしています。
lab-trip-carry = { lab-hours }なら、{ $carry }を持っていきましょう。
lab-trip-chances = { $cash }の場合、すべて失う確率は{ $lose }、途中で一度でも{ $goal }勝ち越す確率は{ $reach }です。
lab-trip-average =
    { $isLoss ->
        [true] 遠征は平均で{ $win }の負けになり、3回に2回はその前後{ $swing }以内に収まります。
       *[false] 遠征は平均で{ $win }の勝ちになり、3回に2回はその前後{ $swing }以内に収まります。
    }
lab-trip-over-bankroll = 持っていく現金が、資金の全額{ $bankroll }を超えています。
lab-trip-meaning = この現金でベットが足りなくなる遠征は、{ $risk }だけです。
lab-trip-played = 最大ベットの数回分しかないため、遠征を{ $trips }回プレイして調べました。各確率の誤差は{ $error }です。
lab-trip-formula = 最大ベットの何回分もあるため、確率は公式で求めました。
lab-trip-save = ページ保存
    .help = 現金、ベット表、離れどき、インデックスを、印刷用の1ページに保存します。
lab-sheet-title = 「{ $table }」への遠征
lab-sheet-cash = 現金
lab-sheet-decks =
    { $quarters ->
        [0] 残りのデッキ数をできるだけ正確に見積もり、それで割ります。
        [1] 残りのデッキ数を4分の1デッキ単位で見積もり、それで割ります。
        [2] 残りのデッキ数を半デッキ単位で見積もり、それで割ります。
       *[other] 残りのデッキ数を1デッキ単位で見積もり、それで割ります。
    }
lab-sheet-rounding =
    { $rounding ->
        [nearest] 端数は近いほうの整数に丸めます。
        [truncate] 端数は捨てて、0に近いほうの整数にします。
       *[down] 端数は小さいほうの整数に切り下げます。
    }
lab-sheet-no-indices = どのハンドも戦略表どおりにプレイし、保険はかけません。
lab-sheet-order =
    { $isByWorth ->
        [true] 得なものから順に並んでいます。これ以外のハンドは戦略表どおりにプレイします。
       *[false] これ以外のハンドは戦略表どおりにプレイします。
    }
lab-sheet-some = 覚えている{ $all }個のうち、上位{ $some }個です。
lab-sheet-key = 「H 2 S」は、カウントが2未満ならヒット、2以上ならスタンドの意味です。Dはダブル、Pはスプリット、Rはサレンダーです。かっこ付きは、ほかによい手が選べないときに使います。
lab-sheet-short =
    { $cards ->
        [0] { $row }対{ $up }：{ $index }
       *[other] { $cards }枚の{ $row }対{ $up }：{ $index }
    }
lab-own-reading = 記録を読んでいます。
lab-own-too-short = 記録が短すぎて判断できません。「{ $table }」でこのシステムを使ったラウンドが{ $fewest }回、そのうちプランがベットを上げるカウントでのラウンドが{ $fewestRaised }回必要です。今はそれぞれ{ $rounds }回と{ $raised }回です。「テーブルで使う」を押し、「カウンター養成」で「ベットを判定」をチェックして、プレイしてください。
lab-own-plan =
    { $isLoss ->
        [true] プランどおりなら、毎時{ $hourly }の負けです。
       *[false] プランどおりなら、毎時{ $hourly }の勝ちです。
    }
lab-own-played =
    { $isLoss ->
        [true] 実際のプレイでは{ $hourly }の負けで、誤差は{ $error }です。
       *[false] 実際のプレイでは{ $hourly }の勝ちで、誤差は{ $error }です。
    }
lab-own-dearest = いちばん高くつくのは「{ $habit }」という癖で、毎時{ $hourly }の損です。
lab-own-faultless = 損になる癖はありません。
lab-own-source = 「{ $table }」でカウントした最近の{ $rounds }ラウンドによります。見るのはあなたの判断だけで、カードの運は関係ありません。
lab-habit =
    { $kind ->
        [tooLittle] プランより少なく賭ける
        [tooMuch] プランより多く賭ける
        [hands] プランと違うハンド数でプレイする
       *[staying] プランなら離れるシューに居続ける
    }
lab-habit-play =
    { $isInsurance ->
        [true] プランは{ $planned }なのに{ $action }を選ぶ
       *[false] { $hand }で、プランは{ $planned }なのに{ $action }を選ぶ
    }
lab-habit-row = { CAPITALISED($habit) }。毎時{ $hourly }の損で、誤差は{ $error }。これまでに{ $times }回。
    .habit = 癖
    .times = 回数
    .cost = 毎時の損
lab-own-drill = 一番の癖を特訓
    .help = いちばん高くつく癖のドリルを開きます。
    .dimmed = ドリルは、開いているテーブルでのあなたのプランに従います。先にこのテーブルに着いて、「テーブルで使う」を押してください。
lab-meanings = 意味
    .figure = 数値
    .win = 1時間のプレイでの平均の利益です。マイナスなら負けです。
    .deviation = 運の大きさです。1時間の結果は、約3回に2回、平均からこの幅に収まります。利益がかすむほどの大きさにご注目ください。
    .average-bet = カウントのよいときも悪いときも含めた、最初のベットの平均です。
    .score = 資金{ $bankroll }で、破産確率が13.5%になるようにベットを調整したときの、100ラウンドの利益です。ベットを一律に増やしても上がらないので、ゲームを公平に比べられます。負けるゲームには付きません。
    .n0-name = N0
    .n0 = 「エヌゼロ」と読みます。平均の利益が標準偏差1つ分に追いつくまでのラウンド数です。そこまで続けても、約6人に1人は負け越しています。
    .ruin = 勝ったお金を使わず、ベットも変えずに永久にプレイしたとき、いつか資金をすべて失う確率です。
    .error = 標準誤差です。長く実行しても、運は少し残ります。本当の値は、約3回に2回、誤差1つ分の範囲にあります。ラボは、誤差3つ分の開きが出るまで、勝ちとも負けとも差があるとも言いません。
