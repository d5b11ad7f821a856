// Xcode and Xcode Cloud. The notation is described in ../table.ts.
export default `
tool    xcode archive: archive-path= clean configuration= derived-data-path= destination= no-code-signing overwrite project= result-bundle-path= scheme= source-provenance workspace= xcodebuild-flag=!program +out
tool    xcode build: clean configuration= derived-data-path= destination= no-code-signing project= result-bundle-path=write scheme= workspace= xcodebuild-flag=!program +out
tool    xcode devices: available-only timeout= +out
tool    xcode doctor: developer-dir= sdk= +out
write   xcode export: archive-path= export-dir=write export-options=read ipa-path=write method= overwrite pkg-path=write poll-interval= signing-style= team-id= timeout= wait xcodebuild-flag=!program +out
tool    xcode export-options generate: archive-path= destination= method= output-path=write overwrite signing-style= team-id= +out
local   xcode inject: dry-run manifest=read overwrite set= +out
tool    xcode install: device-id= ipa=read launch timeout= +out
tool    xcode install-simulator: app= boot launch timeout= udid= +out
local   xcode signing apply: allow-external-xcconfig confirm plan=read +out
local   xcode signing plan: allow-external-xcconfig configuration= export-method= export-options-out=write overwrite project= settings-file= skip-target= state-dir= +out
tool    xcode test: action= address-sanitizer clean code-coverage configuration= derived-data-path= destination= no-code-signing only-testing= package-path= parallel-testing= parallel-testing-workers= project= result-bundle-path= retry-tests-on-failure scheme= skip-testing= test-iterations= test-plan= thread-sanitizer undefined-behavior-sanitizer workspace= xcodebuild-flag=!program xctestrun=read +out
tool    xcode test junit: allow-failures report-file=write xcresult=read +out
tool    xcode test-destinations: available-only platform= +out
tool    xcode validate: api-issuer= api-key= ipa=read pkg=read +out
tool    xcode version bump: allow-external-xcconfig app= configuration= exclude-expired initial-build-number= next-build-number platform= processing-state= project= project-dir= target= type= xcodebuild-settings-lookup= +out
tool    xcode version edit: allow-external-xcconfig app= build-number= configuration= exclude-expired initial-build-number= next-build-number platform= processing-state= project= project-dir= target= version= xcodebuild-settings-lookup= +out
tool    xcode version view: configuration= project= project-dir= target= xcodebuild-settings-lookup= +out

read    xcode-cloud actions: run-id= +out +page
read    xcode-cloud actions build-run: id= +out
read    xcode-cloud actions list: run-id= +out +page
read    xcode-cloud actions view: id= include= +out
local   xcode-cloud artifacts download: id= overwrite path=write +out
read    xcode-cloud artifacts list: action-id= run-id= +out +page
read    xcode-cloud artifacts view: id= +out
read    xcode-cloud build-runs: app= product-id= sort= workflow-id= +out +page
read    xcode-cloud build-runs builds: run-id= +out +page
read    xcode-cloud build-runs list: app= product-id= sort= workflow-id= +out +page
read    xcode-cloud build-runs view: id= include= run-id= +out
read    xcode-cloud doctor: poll-interval= run-id= save-logs=write skip-logs timeout= wait +out
read    xcode-cloud issues list: action-id= run-id= +out +page
read    xcode-cloud issues view: id= +out
read    xcode-cloud macos-versions: +out +page
read    xcode-cloud macos-versions list: +out +page
read    xcode-cloud macos-versions view: id= include= +out
read    xcode-cloud macos-versions xcode-versions: id= +out +page
read    xcode-cloud products: app= app-fields= bundle-id-fields= fields= include= primary-repositories-limit= product-type= scm-repository-fields= +out +page
read    xcode-cloud products additional-repositories: id= +out +page
read    xcode-cloud products app: app-info-fields= iap-fields= id= retention-message-fields= subscription-group-fields= +out
read    xcode-cloud products build-runs: id= +out +page
delete  xcode-cloud products delete: confirm id= +out
read    xcode-cloud products list: app= app-fields= bundle-id-fields= fields= include= primary-repositories-limit= product-type= scm-repository-fields= +out +page
read    xcode-cloud products primary-repositories: id= +out +page
read    xcode-cloud products view: id= include= +out
read    xcode-cloud products workflows: id= +out +page
write   xcode-cloud run: app= branch= clean doctor git-reference-id= poll-interval= pull-request-id= source-run-id= timeout= wait workflow= workflow-id= +out
read    xcode-cloud scm git-references view: id= include= +out
read    xcode-cloud scm providers: +out +page
read    xcode-cloud scm providers list: +out +page
read    xcode-cloud scm providers repositories: provider-id= +out +page
read    xcode-cloud scm providers view: provider-id= +out
read    xcode-cloud scm pull-requests view: id= include= +out
read    xcode-cloud scm repositories: +out +page
read    xcode-cloud scm repositories git-references: repo-id= +out +page
read    xcode-cloud scm repositories links git-references: repo-id= +out +page
read    xcode-cloud scm repositories links pull-requests: repo-id= +out +page
read    xcode-cloud scm repositories list: +out +page
read    xcode-cloud scm repositories pull-requests: repo-id= +out +page
read    xcode-cloud scm repositories view: id= include= +out
read    xcode-cloud status: id= poll-interval= run-id= timeout= wait +out
read    xcode-cloud test-results list: action-id= run-id= +out +page
read    xcode-cloud test-results view: id= +out
read    xcode-cloud workflows: app= product-id= +out +page
write   xcode-cloud workflows create: file=read +out
delete  xcode-cloud workflows delete: confirm id= +out
write   xcode-cloud workflows duplicate: description= enabled id= name= +out
read    xcode-cloud workflows list: app= product-id= +out +page
read    xcode-cloud workflows repository: id= +out
write   xcode-cloud workflows update: file=read id= +out
read    xcode-cloud workflows view: id= include= +out
read    xcode-cloud xcode-versions: +out +page
read    xcode-cloud xcode-versions list: +out +page
read    xcode-cloud xcode-versions macos-versions: id= +out +page
read    xcode-cloud xcode-versions view: id= include= +out
`
