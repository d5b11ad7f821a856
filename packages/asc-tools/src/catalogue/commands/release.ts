// Versions, review and release. The notation is described in ../table.ts.
export default `
write   distribute apply: confirm= plan= +out
read    distribute inspect: include-devices ipa=read +out
local   distribute plan: archive-path= config= plan= state-dir= +out
local   distribute prepare: channel= ipa=read output-dir=write source-revision= source-url= title= +out
write   distribute publish: access= addressing-style= bucket= bundle-dir=read download-endpoint= download-grace= endpoint= link-path= prefix= public-base-url= receipt= region= url-ttl= verify-timeout= +out
write   distribute resume: run= state-dir= +out
read    distribute status: run= state-dir= +out
tool    distribute verify: device= run= state-dir= timeout= +out

write   publish appstore: app= archive-path= archive-xcodebuild-flag=!program build-number= clean configuration= confirm dry-run!plan earliest-release-date= export-options=read export-xcodebuild-flag=!program initial-build-number= ipa=read ipa-path=write local-build-number-floor metadata-dir=read phased-release pkg=read pkg-path=write platform= poll-interval= project=!tool release-type= restart scheme= signing-style= source-provenance submit target= team-id= timeout= uses-non-exempt-encryption= version= wait workspace=!tool +out
write   publish testflight: app= archive-path= archive-xcodebuild-flag=!program build= build-id= build-number= clean configuration= confirm export-options=read export-xcodebuild-flag=!program from-dir=read group= initial-build-number= ipa=read ipa-path=write local-build-number-floor locale= notify pkg=read pkg-path=write platform= poll-interval= project=!tool scheme= signing-style= source-provenance submit target= team-id= test-notes= timeout= upload-only uses-non-exempt-encryption= version= wait workspace=!tool +out

write   release stage: allow-deletes app= build= build-id= checkpoint-file=write confirm copy-fields= copy-metadata-from= dry-run!plan earliest-release-date= exclude-fields= metadata-dir=read phased-release platform= release-type= routing-coverage-file=read strict-validate timeout= version= +out

tool    release-notes generate: format= include-merges max-chars= max-commits= since-ref= since-tag= since-tag-pattern= until-ref= +out

delete  review attachments-delete: confirm id= +out
read    review attachments-get: detail-fields= fields= id= include= include-sensitive!secret +out
read    review attachments-list: app= detail-fields= fields= include= include-sensitive!secret platform= review-detail= version= version-id= +out +page
write   review attachments-upload: app= confirm file=read platform= poll-interval= replace!delete review-detail= timeout= version= version-id= wait +out
read    review details plan: app= file=read version-id= +out
write   review details set: app= file=read version-id= +out
write   review details-create: app= contact-email= contact-first-name= contact-last-name= contact-phone= demo-account-name= demo-account-password= demo-account-required if-exists= include-sensitive!secret notes= version-id= +out
read    review details-for-version: app= include-sensitive!secret version-id= +out
read    review details-get: app= id= include-sensitive!secret platform= version-id= +out
write   review details-update: app= contact-email= contact-first-name= contact-last-name= contact-phone= demo-account-name= demo-account-password= demo-account-required id= include-sensitive!secret notes= version-id= +out
read    review doctor: app= platform= version= version-id= +out
read    review history: app= limit= paginate platform= state= version= +out
write   review items add: if-exists= item-id= item-type= submission= +out
read    review items list: app-event-fields= app-store-version-fields= asset-image-fields= asset-video-fields= background-asset-version-fields= custom-product-page-version-fields= experiment-fields= fields= game-center-achievement-version-fields= game-center-activity-version-fields= game-center-challenge-version-fields= game-center-leaderboard-set-version-fields= game-center-leaderboard-version-fields= iap-version-fields= include= retention-message-version-fields= submission= submission-id= subscription-group-version-fields= subscription-version-fields= +out +page
delete  review items remove: confirm id= +out
write   review items update: clear-removed clear-resolved confirm id= removed= resolved= +out
write   review items-add: if-exists= item-id= item-type= submission= +out
read    review items-list: app-event-fields= app-store-version-fields= asset-image-fields= asset-video-fields= background-asset-version-fields= custom-product-page-version-fields= experiment-fields= fields= game-center-achievement-version-fields= game-center-activity-version-fields= game-center-challenge-version-fields= game-center-leaderboard-set-version-fields= game-center-leaderboard-version-fields= iap-version-fields= include= retention-message-version-fields= submission= submission-id= subscription-group-version-fields= subscription-version-fields= +out +page
delete  review items-remove: confirm id= +out
write   review items-update: clear-removed clear-resolved confirm id= removed= resolved= +out
read    review status: app= platform= version= version-id= +out
read    review submissions list: actor-fields= app= app-fields= app-store-version-fields= global include= item-fields= platform= state= +out +page
write   review submissions-cancel: confirm id= poll-interval= review-submission-id= submission= submission-id= timeout= wait +out
write   review submissions-create: app= platform= +out
read    review submissions-get: actor-fields= app-fields= app-store-version-fields= id= include= item-fields= review-submission-id= submission= submission-id= +out
read    review submissions-items-ids: id= review-submission-id= submission= submission-id= +out +page
read    review submissions-list: actor-fields= app= app-fields= app-store-version-fields= global include= item-fields= platform= state= +out +page
write   review submissions-submit: confirm id= review-submission-id= submission= submission-id= +out
write   review submissions-update: canceled clear-canceled clear-platform clear-submitted confirm id= platform= review-submission-id= submission= submission-id= submitted +out
write   review submit: app= build= build-id= build-number= confirm dry-run!plan latest platform= poll-interval= replace-in-review!delete subscription-group-id= subscription-id= timeout= version= version-id= wait +out

read    status: all-apps app= include= max-polls= notify=!write platform= poll-interval= reviews-since= timeout= until= watch +out

write   submit cancel: app= confirm id= version-id= +out
read    submit status: app= id= version-id= +out

read    validate: app= apple-id=!web check-urls deep!web ipa=read platform= strict version= version-id= +out
read    validate iap: app= strict +out
read    validate ipa: app= ipa=read strict +out
read    validate subscriptions: app= strict +out
read    validate testflight: app= build= build-id= strict +out

read    versions app-clip-default-experience view: version-id= +out
write   versions attach-build: app= build= build-id= build-number= latest platform= poll-interval= timeout= version= version-id= wait +out
write   versions create: app= build-id= copy-fields= copy-metadata-from= copyright= earliest-release-date= exclude-fields= if-exists= platform= release-type= review-type= version= +out
read    versions customer-reviews list: fields= include= include-response only-unresponded response-fields= response-state= review-territory= sort= stars= territory= territory-fields= version-id= +out +page
delete  versions delete: confirm version-id= +out
read    versions experiments-v2 list: version-id= +out +page
read    versions links: type= version-id= +out +page
read    versions list: alternative-distribution-package-fields= app= app-clip-default-experience-fields= app-fields= app-id= build-fields= experiment-fields= fields= game-center-app-version-fields= include= include-sensitive!secret latest phased-release-fields= platform= review-detail-fields= routing-app-coverage-fields= state= version= version-fields= version-localization-fields= version-submission-fields= +out +page
read    versions next: app= bump= platform= +out
write   versions phased-release create: state= version-id= +out
delete  versions phased-release delete: confirm id= +out
program versions phased-release guard
write   versions phased-release update: confirm id= state= +out
read    versions phased-release view: version-id= +out
write   versions promotions create: treatment-id= version-id= +out
web     versions rating-reset
write   versions release: confirm version-id= +out
write   versions update: app= confirm copyright= downloadable= earliest-release-date= id= release-type= review-type= version= version-id= +out
read    versions view: alternative-distribution-package-fields= app= app-clip-default-experience-fields= app-fields= build-fields= experiment-fields= game-center-app-version-fields= id= include= include-build include-sensitive!secret include-submission phased-release-fields= platform= review-detail-fields= routing-app-coverage-fields= version= version-id= version-localization-fields= version-submission-fields= +out
`
