// Game Center. The notation is described in ../table.ts.
export default `
write   game-center achievements create: activity-properties= app= group-id= points= reference-name= repeatable show-before-earned v2 vendor-id= +out
delete  game-center achievements delete: confirm id= v2 +out
read    game-center achievements group-achievement view: id= +out
delete  game-center achievements images delete: confirm id= +out
write   game-center achievements images upload: file=read localization-id= +out
read    game-center achievements images view: id= +out
read    game-center achievements list: app= +out +page
read    game-center achievements localizations achievement view: id= +out
write   game-center achievements localizations create: achievement-id= after-earned-description= before-earned-description= locale= name= +out
delete  game-center achievements localizations delete: confirm id= +out
read    game-center achievements localizations image view: id= +out
read    game-center achievements localizations list: achievement-id= +out +page
write   game-center achievements localizations update: after-earned-description= before-earned-description= id= name= +out
read    game-center achievements localizations view: id= +out
write   game-center achievements releases create: achievement-id= app= +out
delete  game-center achievements releases delete: confirm id= +out
read    game-center achievements releases list: achievement-id= +out +page
write   game-center achievements submit: bundle-id= challenge-ids= percentage= pre-released= scoped-player-id= submitted-date= vendor-id= +out
write   game-center achievements update: activity-properties= archived= id= points= reference-name= repeatable= show-before-earned= v2 +out
delete  game-center achievements v2 images delete: confirm id= +out
write   game-center achievements v2 images upload: file=read localization-id= +out
read    game-center achievements v2 images view: id= localization-id= +out
read    game-center achievements v2 list: app= group-id= +out +page
write   game-center achievements v2 localizations create: after-earned-description= before-earned-description= locale= name= version-id= +out
delete  game-center achievements v2 localizations delete: confirm id= +out
read    game-center achievements v2 localizations list: version-id= +out +page
write   game-center achievements v2 localizations update: after-earned-description= before-earned-description= id= name= +out
read    game-center achievements v2 localizations view: id= +out
write   game-center achievements v2 versions create: achievement-id= +out
read    game-center achievements v2 versions list: achievement-id= +out +page
read    game-center achievements v2 versions view: id= +out
read    game-center achievements view: id= v2 +out
write   game-center activities achievements set: activity-id= confirm ids= remove v2 +out
write   game-center activities create: app= create-initial-version= group-id= initial-fallback-url= max-players= min-players= play-style= properties= reference-name= supports-party-code= vendor-id= +out
delete  game-center activities delete: confirm id= +out
delete  game-center activities images delete: confirm id= +out
write   game-center activities images upload: file=read localization-id= version-id= +out
read    game-center activities images view: id= +out
write   game-center activities leaderboards set: activity-id= confirm ids= remove v2 +out
read    game-center activities list: app= +out +page
write   game-center activities localizations create: description= locale= name= version-id= +out
delete  game-center activities localizations delete: confirm id= +out
read    game-center activities localizations image view: id= +out
read    game-center activities localizations list: version-id= +out +page
write   game-center activities localizations update: description= id= name= +out
read    game-center activities localizations view: id= +out
write   game-center activities releases create: app= version-id= +out
delete  game-center activities releases delete: confirm id= +out
read    game-center activities releases list: app= +out +page
write   game-center activities update: archived= id= max-players= min-players= play-style= properties= reference-name= supports-party-code= +out
write   game-center activities versions create: activity-id= fallback-url= +out
read    game-center activities versions default-image view: id= +out
read    game-center activities versions list: activity-id= +out +page
write   game-center activities versions update: fallback-url= id= +out
read    game-center activities versions view: id= +out
read    game-center activities view: id= +out
read    game-center app-versions app-store-version view: id= +out
read    game-center app-versions compatibility list: id= +out +page
write   game-center app-versions create: app-store-version-id= +out
read    game-center app-versions list: app= +out +page
write   game-center app-versions update: enabled= id= +out
read    game-center app-versions view: id= +out
write   game-center challenges create: app= create-initial-version= group-id= leaderboard-id= reference-name= repeatable= vendor-id= +out
delete  game-center challenges delete: confirm id= +out
delete  game-center challenges images delete: confirm id= +out
write   game-center challenges images upload: file=read localization-id= version-id= +out
read    game-center challenges images view: id= +out
read    game-center challenges list: app= +out +page
write   game-center challenges localizations create: description= locale= name= version-id= +out
delete  game-center challenges localizations delete: confirm id= +out
read    game-center challenges localizations image view: id= +out
read    game-center challenges localizations list: version-id= +out +page
write   game-center challenges localizations update: description= id= name= +out
read    game-center challenges localizations view: id= +out
write   game-center challenges releases create: app= version-id= +out
delete  game-center challenges releases delete: confirm id= +out
read    game-center challenges releases list: app= +out +page
write   game-center challenges update: archived= id= leaderboard-id= reference-name= repeatable= +out
write   game-center challenges versions create: challenge-id= +out
read    game-center challenges versions default-image view: id= +out
read    game-center challenges versions list: challenge-id= +out +page
read    game-center challenges versions view: id= +out
read    game-center challenges view: id= +out
read    game-center details achievement-releases list: id= +out +page
read    game-center details achievements-v2 list: id= +out +page
read    game-center details app-versions list: id= +out +page
read    game-center details blocked-players list: detail-id= fields= +out +page
write   game-center details blocked-players update: blocked= bundle-id= confirm id= +out
write   game-center details create: app= +out
read    game-center details group view: id= +out
read    game-center details leaderboard-releases list: id= +out +page
read    game-center details leaderboard-set-releases list: id= +out +page
read    game-center details leaderboard-sets-v2 list: id= +out +page
read    game-center details leaderboards-v2 list: id= +out +page
read    game-center details list: app= +out
read    game-center details metrics classic-matchmaking: filter-result= granularity= group-by= id= sort= +out +page
read    game-center details metrics rule-based-matchmaking: filter-result= granularity= group-by= id= sort= +out +page
write   game-center details update: default-group-leaderboard-id= default-group-leaderboard-v2-id= default-leaderboard-id= default-leaderboard-v2-id= game-center-group-id= id= +out
read    game-center details view: id= +out
read    game-center enabled-versions compatible-versions: id= +out +page
read    game-center enabled-versions list: app= +out +page
read    game-center groups achievements list: group-id= v2 +out +page
write   game-center groups achievements set: confirm group-id= ids= v2 +out
read    game-center groups activities list: group-id= +out +page
read    game-center groups challenges list: group-id= +out +page
write   game-center groups create: reference-name= +out
delete  game-center groups delete: confirm id= +out
read    game-center groups details list: group-id= +out +page
read    game-center groups leaderboard-sets list: group-id= v2 +out +page
read    game-center groups leaderboards list: group-id= v2 +out +page
write   game-center groups leaderboards set: confirm group-id= ids= v2 +out
read    game-center groups list: app= +out +page
write   game-center groups update: id= reference-name= +out
read    game-center groups view: id= +out
write   game-center leaderboard-sets create: app= leaderboard-ids= reference-name= vendor-id= +out
delete  game-center leaderboard-sets delete: confirm id= +out
read    game-center leaderboard-sets group-leaderboard-set view: id= +out
delete  game-center leaderboard-sets images delete: confirm id= +out
write   game-center leaderboard-sets images upload: file=read localization-id= +out
read    game-center leaderboard-sets list: app= +out +page
write   game-center leaderboard-sets localizations create: locale= name= set-id= +out
delete  game-center leaderboard-sets localizations delete: confirm id= +out
read    game-center leaderboard-sets localizations image view: id= +out
read    game-center leaderboard-sets localizations list: set-id= +out +page
write   game-center leaderboard-sets localizations update: id= name= +out
read    game-center leaderboard-sets localizations view: id= +out
write   game-center leaderboard-sets member-localizations create: leaderboard-id= leaderboard-set-id= locale= name= +out
delete  game-center leaderboard-sets member-localizations delete: confirm id= +out
read    game-center leaderboard-sets member-localizations leaderboard view: id= +out
read    game-center leaderboard-sets member-localizations leaderboard-set view: id= +out
read    game-center leaderboard-sets member-localizations list: leaderboard-id= set-id= +out +page
write   game-center leaderboard-sets member-localizations update: id= name= +out
read    game-center leaderboard-sets member-localizations view: id= +out
read    game-center leaderboard-sets members list: set-id= +out +page
write   game-center leaderboard-sets members set: confirm leaderboard-ids= set-id= +out
write   game-center leaderboard-sets releases create: app= set-id= +out
delete  game-center leaderboard-sets releases delete: confirm id= +out
read    game-center leaderboard-sets releases list: set-id= +out +page
write   game-center leaderboard-sets update: id= reference-name= +out
write   game-center leaderboard-sets v2 create: app= group-id= leaderboard-ids= reference-name= vendor-id= +out
delete  game-center leaderboard-sets v2 delete: confirm id= +out
delete  game-center leaderboard-sets v2 images delete: confirm id= +out
write   game-center leaderboard-sets v2 images upload: file=read localization-id= +out
read    game-center leaderboard-sets v2 images view: id= localization-id= +out
read    game-center leaderboard-sets v2 list: app= group-id= +out +page
write   game-center leaderboard-sets v2 localizations create: locale= name= version-id= +out
delete  game-center leaderboard-sets v2 localizations delete: confirm id= +out
read    game-center leaderboard-sets v2 localizations list: version-id= +out +page
write   game-center leaderboard-sets v2 localizations update: id= name= +out
read    game-center leaderboard-sets v2 localizations view: id= +out
read    game-center leaderboard-sets v2 members list: set-id= +out +page
write   game-center leaderboard-sets v2 members set: confirm leaderboard-ids= set-id= +out
write   game-center leaderboard-sets v2 update: id= reference-name= +out
write   game-center leaderboard-sets v2 versions create: set-id= +out
read    game-center leaderboard-sets v2 versions list: set-id= +out +page
read    game-center leaderboard-sets v2 versions view: id= +out
read    game-center leaderboard-sets v2 view: id= +out
read    game-center leaderboard-sets view: id= +out
write   game-center leaderboards create: activity-properties= app= formatter= group-id= recurrence-duration= recurrence-rule= recurrence-start-date= reference-name= score-range-end= score-range-start= set-ids= sort= submission-type= v2 vendor-id= visibility= +out
delete  game-center leaderboards delete: confirm id= v2 +out
read    game-center leaderboards group-leaderboard view: id= +out
delete  game-center leaderboards images delete: confirm id= +out
write   game-center leaderboards images upload: file=read localization-id= +out
read    game-center leaderboards list: app= +out +page
write   game-center leaderboards localizations create: description= formatter-override= formatter-suffix= formatter-suffix-singular= leaderboard-id= locale= name= +out
delete  game-center leaderboards localizations delete: confirm id= +out
read    game-center leaderboards localizations image view: id= +out
read    game-center leaderboards localizations list: leaderboard-id= +out +page
write   game-center leaderboards localizations update: description= formatter-override= formatter-suffix= formatter-suffix-singular= id= name= +out
read    game-center leaderboards localizations view: id= +out
write   game-center leaderboards releases create: app= leaderboard-id= +out
delete  game-center leaderboards releases delete: confirm id= +out
read    game-center leaderboards releases list: leaderboard-id= +out +page
write   game-center leaderboards submit: bundle-id= challenge-ids= context= pre-released= scoped-player-id= score= submitted-date= vendor-id= +out
write   game-center leaderboards update: activity-properties= archived= formatter= id= recurrence-duration= recurrence-rule= recurrence-start-date= reference-name= score-range-end= score-range-start= sort= submission-type= v2 visibility= +out
delete  game-center leaderboards v2 images delete: confirm id= +out
write   game-center leaderboards v2 images upload: file=read localization-id= +out
read    game-center leaderboards v2 images view: id= localization-id= +out
read    game-center leaderboards v2 list: app= group-id= +out +page
write   game-center leaderboards v2 localizations create: description= formatter-override= formatter-suffix= formatter-suffix-singular= locale= name= version-id= +out
delete  game-center leaderboards v2 localizations delete: confirm id= +out
read    game-center leaderboards v2 localizations list: version-id= +out +page
write   game-center leaderboards v2 localizations update: description= formatter-override= formatter-suffix= formatter-suffix-singular= id= name= +out
read    game-center leaderboards v2 localizations view: id= +out
read    game-center leaderboards v2 score-moderations list: exists-blocked= fields= include= leaderboard-id= player-fields= +out +page
write   game-center leaderboards v2 score-moderations update: blocked= confirm id= +out
write   game-center leaderboards v2 versions create: leaderboard-id= +out
read    game-center leaderboards v2 versions list: leaderboard-id= +out +page
read    game-center leaderboards v2 versions view: id= +out
read    game-center leaderboards view: id= v2 +out
read    game-center matchmaking metrics experiment-queue-requests: filter-detail= filter-result= granularity= group-by= queue-id= sort= +out +page
read    game-center matchmaking metrics experiment-queue-sizes: granularity= queue-id= sort= +out +page
read    game-center matchmaking metrics queue-requests: filter-detail= filter-result= granularity= group-by= queue-id= sort= +out +page
read    game-center matchmaking metrics queue-sessions: granularity= queue-id= sort= +out +page
read    game-center matchmaking metrics queue-sizes: granularity= queue-id= sort= +out +page
read    game-center matchmaking metrics rule-boolean-results: filter-queue= filter-result= granularity= group-by= rule-id= sort= +out +page
read    game-center matchmaking metrics rule-errors: filter-queue= filter-result= granularity= group-by= rule-id= sort= +out +page
read    game-center matchmaking metrics rule-number-results: filter-queue= filter-result= granularity= group-by= rule-id= sort= +out +page
write   game-center matchmaking queues create: classic-bundle-ids= experiment-rule-set-id= reference-name= rule-set-id= +out
delete  game-center matchmaking queues delete: confirm id= +out
read    game-center matchmaking queues list: +out +page
write   game-center matchmaking queues update: classic-bundle-ids= experiment-rule-set-id= id= rule-set-id= +out
read    game-center matchmaking queues view: id= +out
write   game-center matchmaking rule-set-tests create: file=read +out
write   game-center matchmaking rule-sets create: max-players= min-players= reference-name= rule-language-version= +out
delete  game-center matchmaking rule-sets delete: confirm id= +out
read    game-center matchmaking rule-sets list: +out +page
read    game-center matchmaking rule-sets queues list: rule-set-id= +out +page
write   game-center matchmaking rule-sets update: id= max-players= min-players= +out
read    game-center matchmaking rule-sets view: id= +out
write   game-center matchmaking rules create: description= expression= reference-name= rule-set-id= type= weight= +out
delete  game-center matchmaking rules delete: confirm id= +out
read    game-center matchmaking rules list: rule-set-id= +out +page
write   game-center matchmaking rules update: description= expression= id= weight= +out
write   game-center matchmaking teams create: max-players= min-players= reference-name= rule-set-id= +out
delete  game-center matchmaking teams delete: confirm id= +out
read    game-center matchmaking teams list: rule-set-id= +out +page
write   game-center matchmaking teams update: id= max-players= min-players= +out
`
