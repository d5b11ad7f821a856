// Builds and TestFlight. The notation is described in ../table.ts.
export default `
read    background-assets app-store-releases view: id= +out
write   background-assets create: app= asset-pack-identifier= +out
write   background-assets external-beta-releases submit: confirm version-id= +out
read    background-assets external-beta-releases view: id= +out
read    background-assets internal-beta-releases view: id= +out
read    background-assets list: app= archived= asset-pack-identifier= sort= versions-locale= versions-platform= +out +page
write   background-assets submit: all app= asset-pack-identifier= background-asset-id= confirm dry-run no-submit platform= review-submission-id= version-id= +out
write   background-assets update: archived= id= +out
write   background-assets upload-files create: asset-type= checksum file=read version-id= +out
read    background-assets upload-files list: version-id= +out +page
write   background-assets upload-files update: checksum file=read upload-file-id= uploaded= +out
read    background-assets upload-files view: upload-file-id= +out
write   background-assets versions create: background-asset-id= +out
read    background-assets versions list: app-store-state= background-asset-id= external-beta-state= internal-beta-state= locale= platform= sort= state= version= +out +page
read    background-assets versions view: include= version-id= +out
read    background-assets view: id= +out

read    build-bundles app-clip cache-status view: id= +out
read    build-bundles app-clip debug-status view: id= +out
read    build-bundles app-clip invocations list: id= +out +page
read    build-bundles file-sizes list: build-id= id= +out +page
read    build-bundles list: build= build-id= limit= +out

write   build-localizations create: build= build-id= locale= whats-new= +out
delete  build-localizations delete: confirm id= +out
read    build-localizations list: build= build-id= locale= +out +page
write   build-localizations update: id= whats-new= +out
read    build-localizations view: id= +out

write   builds add-groups: app= build= build-id= build-number= confirm dry-run!plan exclude-expired group= group-id= latest not-expired platform= skip-internal submit version= +out
read    builds app view: app= build= build-id= build-number= exclude-expired id= latest not-expired platform= version= +out
read    builds app-encryption-declaration view: app= build= build-id= build-number= exclude-expired id= latest not-expired platform= version= +out
read    builds beta-app-review-submission view: app= build= build-id= build-number= exclude-expired id= latest not-expired platform= version= +out
read    builds build-beta-detail view: app= build= build-id= build-number= exclude-expired id= latest not-expired platform= version= +out
tool    builds compile: app-path= configuration= package-path= platform= product= +out
read    builds count: app= beta-review-state= build-number= exclude-expired group= group-id= not-expired platform= processing-state= version= +out
local   builds dsyms: after-uploaded-date= all app= build= build-id= build-number= exclude-expired latest min-version= not-expired output-dir=write platform= poll-interval= timeout= version= wait +out
delete  builds expire: app= build= build-id= build-number= confirm exclude-expired latest not-expired platform= version= +out
delete  builds expire-all: app= confirm dry-run keep-latest= older-than= platform= version= +out
read    builds groups list: build= build-id= id= +out
read    builds icons list: app= build= build-id= build-number= exclude-expired id= latest not-expired platform= version= +out +page
write   builds individual-testers add: app= build= build-id= build-number= exclude-expired latest not-expired platform= tester= version= +out
read    builds individual-testers list: app= build= build-id= build-number= exclude-expired latest not-expired platform= version= +out +page
delete  builds individual-testers remove: app= build= build-id= build-number= confirm exclude-expired latest not-expired platform= tester= version= +out
read    builds info: app= app-fields= app-store-version-fields= beta-app-review-submission-fields= beta-build-localization-fields= beta-group-fields= build= build-beta-detail-fields= build-bundle-fields= build-icon-fields= build-id= build-number= build-upload-fields= encryption-declaration-fields= exclude-expired id= include= latest not-expired platform= poll-interval= pre-release-version-fields= processing-state= tester-fields= timeout= version= wait +out
read    builds links view: app= build= build-id= build-number= exclude-expired latest not-expired platform= type= version= +out +page
read    builds list: app= app-fields= app-id= app-store-version-fields= beta-app-review-submission-fields= beta-build-localization-fields= beta-group-fields= beta-review-state= build-beta-detail-fields= build-bundle-fields= build-icon-fields= build-number= build-upload-fields= encryption-declaration-fields= exclude-expired fields= group= group-id= include= not-expired platform= pre-release-version-fields= processing-state= sort= tester-fields= version= +out +page
read    builds metrics beta-usages: app= build= build-id= build-number= exclude-expired latest limit= next= not-expired platform= version= +out
read    builds next-build-number: app= exclude-expired initial-build-number= not-expired platform= processing-state= version= +out
tool    builds package: ad-hoc app-path= entitlements= identity=read identity-password-file=read ipa-path=write provisioning-profile=read +out
read    builds pre-release-version view: app= build= build-id= build-number= exclude-expired id= latest not-expired platform= version= +out
delete  builds remove-groups: app= build= build-id= build-number= confirm exclude-expired group= latest not-expired platform= version= +out
write   builds test-notes create: app= build= build-id= build-number= dry-run exclude-expired from= from-dir=read latest locale= not-expired overwrite platform= version= whats-new= +out
delete  builds test-notes delete: app= build= build-id= build-number= confirm exclude-expired id= latest locale= localization-id= not-expired platform= version= +out
read    builds test-notes list: app= build= build-id= build-number= exclude-expired latest locale= not-expired platform= version= +out +page
write   builds test-notes update: app= build= build-id= build-number= exclude-expired id= latest locale= localization-id= not-expired platform= version= whats-new= +out
read    builds test-notes view: app= build= build-id= build-number= exclude-expired id= latest locale= localization-id= not-expired platform= version= +out
write   builds update: app= build= build-id= build-number= exclude-expired id= latest not-expired platform= uses-non-exempt-encryption= version= +out
write   builds upload: app= build-number= checksum concurrency= dry-run from-dir=read if-exists= include-sensitive!secret ipa=read locale= pkg=read platform= poll-interval= reserve-only test-notes= timeout= verify-timeout= version= wait +out
delete  builds uploads delete: confirm id= +out
read    builds uploads files list: upload= +out +page
read    builds uploads files view: id= +out
read    builds uploads list: app= cf-bundle-short-version= cf-bundle-version= platform= sort= state= +out +page
read    builds uploads view: id= +out
read    builds wait: app= build= build-id= build-number= fail-on-invalid latest newest platform= poll-interval= report-pending since= timeout= version= +out

read    ipa-info: include-entitlements include-privacy-manifests include-profile ipa=read path=read verify-signature +out

read    pkg-info: path=read verify-signature +out

write   testflight agreements edit: agreement-text= id= +out
read    testflight agreements list: app= app-fields= fields= include= +out +page
read    testflight agreements view: app= app-fields= fields= id= include= +out
read    testflight app-localizations app view: id= +out
write   testflight app-localizations create: app= description= feedback-email= locale= marketing-url= privacy-policy-url= tv-os-privacy-policy= +out
delete  testflight app-localizations delete: confirm id= +out
read    testflight app-localizations list: app= locale= +out +page
write   testflight app-localizations update: description= feedback-email= id= marketing-url= privacy-policy-url= tv-os-privacy-policy= +out
read    testflight app-localizations view: id= +out
local   testflight config export: app= build= build-id= group= include-builds include-testers output=write pretty tester=
delete  testflight crashes delete: confirm submission-id= +out
read    testflight crashes list: app= app-platform= build= build-fields= build-id= build-pre-release-version= device-model= device-platform= include= os-version= sort= tester= tester-fields= +out +page
read    testflight crashes log: crash-log-id= submission-id= +out
read    testflight crashes view: id= submission-id= +out
read    testflight distribution build view: id= +out
write   testflight distribution edit: auto-notify id= +out
read    testflight distribution view: build= build-id= limit= next= +out
delete  testflight feedback delete: confirm submission-id= +out
read    testflight feedback list: app= app-platform= build= build-fields= build-id= build-pre-release-version= device-model= device-platform= include= include-screenshots os-version= sort= tester= tester-fields= +out +page
read    testflight feedback view: submission-id= +out
write   testflight groups add-testers: email= group= group-id= tester= +out
read    testflight groups app view: group-id= id= +out
read    testflight groups builds list: fields= group= group-id= id= +out +page
read    testflight groups compatibility view: group-id= id= +out
write   testflight groups create: access-all-builds app= build-id= feedback-enabled internal name= public-link-enabled public-link-limit= public-link-limit-enabled tester= +out
delete  testflight groups delete: confirm id= +out
write   testflight groups edit: feedback-enabled id= ios-builds-available-for-apple-silicon-mac ios-builds-available-for-apple-vision name= public-link-enabled public-link-limit= public-link-limit-enabled +out
read    testflight groups links view: group-id= id= type= +out +page
read    testflight groups list: app= app-fields= build-fields= build-id= builds-limit= external fields= global id= include= internal name= public-link= public-link-enabled= public-link-limit-enabled= recruitment-criteria-fields= sort= tester-fields= testers-limit= +out +page
read    testflight groups recruitment view: group-id= id= +out
delete  testflight groups remove-testers: confirm group= group-id= tester= +out
read    testflight groups testers list: fields= group= group-id= id= +out +page
read    testflight groups view: group-id= id= include= +out
read    testflight metrics app-testers: app= filter-tester= group-by= period= resolve-testers +out +page
read    testflight metrics group-testers: group= period= +out +page
read    testflight metrics public-link: group= +out
write   testflight notifications send: build= build-id= +out
read    testflight pre-release app view: id= +out
read    testflight pre-release builds list: id= +out +page
read    testflight pre-release links view: id= type= +out +page
read    testflight pre-release list: app= platform= version= +out +page
read    testflight pre-release view: id= include= +out
delete  testflight recruitment delete: confirm id= +out
read    testflight recruitment options: fields= limit= next= +out
write   testflight recruitment set: group= os-version-filter= +out
read    testflight review app view: id= +out
write   testflight review edit: contact-email= contact-first-name= contact-last-name= contact-phone= demo-account-name= demo-account-password= demo-account-required id= include-sensitive!secret notes= +out
read    testflight review submissions build: id= +out
read    testflight review submissions list: app= app-id= build= build-id= +out +page
read    testflight review submissions view: id= +out
write   testflight review submit: build= build-id= confirm poll-interval= timeout= wait +out
read    testflight review view: app= include-sensitive!secret limit= next= +out
write   testflight testers add: app= build-id= create-missing-groups email= first-name= group= last-name= +out
write   testflight testers add-builds: build= build-id= id= +out
write   testflight testers add-groups: group= id= +out
read    testflight testers apps list: id= tester-id= +out +page
read    testflight testers builds list: id= tester-id= +out +page
local   testflight testers export: app= build= build-id= email= first-name= format= group= include-groups last-name= output=write pretty
read    testflight testers groups list: id= tester-id= +out +page
write   testflight testers import: app= confirm continue-on-error create-missing-groups dry-run format= group= input=read invite pretty skip-existing
write   testflight testers invite: app= email= group= +out
read    testflight testers links view: id= tester-id= type= +out +page
read    testflight testers list: app= app-fields= beta-group-fields= build= build-fields= build-id= devices email= fields= first-name= group= include= invite-type= last-name= sort= +out +page
read    testflight testers metrics: app= id= limit= next= period= tester-id= +out
delete  testflight testers remove: app= confirm email= id= poll-interval= timeout= wait +out
delete  testflight testers remove-apps: app= confirm id= +out
delete  testflight testers remove-builds: build= build-id= confirm id= +out
delete  testflight testers remove-groups: confirm group= id= +out
read    testflight testers view: id= include= +out
`
