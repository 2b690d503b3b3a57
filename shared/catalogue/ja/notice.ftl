notice-heading = お知らせ
notice-ok = OK
    .help = このお知らせを片づけます。Escキーでも同じです。
notice-untouched = ファイルには手を付けていません。プレイはできますが、何も保存されません。
notice-saveIsNewer = 保存されたゲームは、新しいバージョンのVegas Blackjackのものです。{ notice-untouched }
notice-saveUnreadable = { common-disk-cause }ため、保存されたゲームを読み込めませんでした。{ notice-untouched }
notice-saveNotSetAside = 保存されたゲームが壊れていますが、{ common-disk-cause }ため、別の場所へ移せませんでした。{ notice-untouched }
notice-cannotSave = { common-disk-cause }ため、ゲームを保存できません。最後に保存できたデータは無事です。プレイは続けられ、保存できるようになり次第、保存します。
notice-savingAgain = ゲームの保存を再開しました。
notice-save-damaged =
    { $damage ->
        [empty] 保存されたゲームが壊れていました。中身がありません。このファイルはデータフォルダに取り分けました。
        [garbled] 保存されたゲームが壊れていました。途中で切れているか、内容が乱れています。このファイルはデータフォルダに取り分けました。
        [oversized] 保存されたゲームが壊れていました。上限の4MBを超えています。このファイルはデータフォルダに取り分けました。
       *[shape] 保存されたゲームが壊れていました。「{ $place }」がないか、正しくありません。このファイルはデータフォルダに取り分けました。
    }
notice-save-missing = 保存されたゲームが見つかりませんでした。
notice-backup =
    { $backup ->
        [good] バックアップから再開します。
        [damaged] バックアップも壊れていたため、取り分けました。再開できるバックアップがないので、新規ゲームになります。
       *[missing] 再開できるバックアップがないので、新規ゲームになります。
    }
notice-settings-reset = 保存された設定のうち、値が正しくなかったものを初期値に戻しました：{ $names }。
notice-outboxDamaged = 保存されたゲームに、読み込めないラウンドか無料チップの記録があり、履歴から抜けているかもしれません。お金は元のままで、保存データのコピーはデータフォルダにあります。
notice-rounds-wait = プレイは続けられます。ラウンドは保存されたゲームの中に取っておきます。
notice-cannotRecord = { common-disk-cause }ため、履歴を書き込めません。{ notice-rounds-wait }
notice-recordIsNewer = 履歴は新しいバージョンのVegas Blackjackのものなので、手を付けていません。{ notice-rounds-wait }
notice-recordStopped = ゲームの不具合のため、履歴を書き込めません。{ notice-rounds-wait }
notice-recordingAgain = 履歴の書き込みを再開しました。
notice-drillsDamaged = 以前のドリルの進み具合が壊れていて、取り込めませんでした。ファイルはデータフォルダに残してあります。
notice-historyTorn = 履歴の最後の行が途中で切れていたため、飛ばしました。ほかのラウンドはすべて残っています。
notice-historyMismatch = 履歴が、保存されたゲームのお金と合いません。ラウンドが抜けているか、別の日や別のコピーの履歴です。履歴からは何も消さず、今のお金から改めて記録します。
notice-salvaged =
    { $kept ->
        [0] 履歴が壊れていて、ラウンドを1つも読み込めませんでした。
       *[other] 履歴が壊れていて、そこから{ $kept }ラウンドを復元しました。
    }
notice-rounds-lost =
    { $naming ->
        [noneOfThem] { $lost }ラウンドを読み込めませんでした。
        [all] { $lost }ラウンドを読み込めませんでした。{ $rounds }です。
       *[some] { $lost }ラウンドを読み込めませんでした。{ $rounds }などです。
    }
    .round = { $day }の第{ $number }ラウンド
notice-progress-lost = ドリルやカウンター養成の進み具合が、一部失われました。
notice-damaged-file-kept = お金は元のままです。壊れたファイルは「{ $file }」としてデータフォルダに残してあります。
notice-windowRedrawn = ウインドウを描き直しました。ゲームは元のままです。
notice-internalError = ゲームの内部でエラーが起きました。保存されたゲームは無事です。
notice-setting =
    { $name ->
        [animation] アニメーション
        [pace] 配る速さ
        [soundVolume] 効果音の音量
        [blackAndWhite] 白黒
        [largePrint] 大きな文字
        [curtain] スクリーンカーテン
        [balloons] バルーン
        [ownVoice] 内蔵音声
        [playByEar] 耳でプレイ
        [lessonOffered] レッスンの案内
        [voice] 声
        [speechRate] 声の速さ
        [speechPitch] 声の高さ
        [speechVolume] 声の音量
        [verbosity] メッセージの長さ
        [gesturePlay] ジェスチャ操作
        [mouseGestures] マウスジェスチャ
        [currency] 通貨
        [coach] コーチ
        [method] 基準
        [warnings] 警告
        [system] システム
        [ownTags] 自作のタグ
        [ramps] ベット表
        [countChecks] カウント確認
        [judgeBets] ベットを判定
        [registeredTo] 登録名
        [openTable] 開いているテーブル
       *[other] { $name }
    }
