// What the App Store page shows. The notation is described in ../table.ts.
export default `
write   app-clips advanced-experiences create: action= app= app-clip-id= bundle-id= category= default-language= header-image-id= inline-localization= is-powered-by language= link= localization-id= place= subtitle= title= +out
delete  app-clips advanced-experiences delete: confirm experience-id= +out
write   app-clips advanced-experiences images create: experience-id= file=read +out
read    app-clips advanced-experiences images view: id= +out
read    app-clips advanced-experiences list: action= app-clip-id= place-status= status= +out +page
write   app-clips advanced-experiences update: action= app-clip-id= category= default-language= experience-id= header-image-id= is-powered-by localization-id= place= removed +out
read    app-clips advanced-experiences view: experience-id= +out
read    app-clips advanced-experiences-links: app-clip-id= +out +page
write   app-clips default-experiences create: action= app-clip-id= release-version-id= template-id= +out
delete  app-clips default-experiences delete: confirm experience-id= +out
read    app-clips default-experiences header-image view: localization-id= +out
read    app-clips default-experiences links app-store-review-detail: experience-id= +out
read    app-clips default-experiences links release-with-app-store-version: experience-id= +out
read    app-clips default-experiences list: app-clip-id= +out +page
write   app-clips default-experiences localizations create: experience-id= locale= subtitle= +out
delete  app-clips default-experiences localizations delete: confirm localization-id= +out
read    app-clips default-experiences localizations header-image-relationship: localization-id= +out
read    app-clips default-experiences localizations list: experience-id= locale= +out +page
write   app-clips default-experiences localizations update: localization-id= subtitle= +out
read    app-clips default-experiences localizations view: localization-id= +out
read    app-clips default-experiences release-with-app-store-version: experience-id= +out
read    app-clips default-experiences review-detail: experience-id= +out
write   app-clips default-experiences update: action= experience-id= release-version-id= +out
read    app-clips default-experiences view: app-clip-fields= app-clip-review-detail-fields= app-store-version-fields= default-experience-localization-fields= experience-id= include= +out
read    app-clips default-experiences-links: app-clip-id= +out +page
read    app-clips domain-status cache: build-bundle-id= +out
read    app-clips domain-status debug: build-bundle-id= +out
write   app-clips header-images create: file=read localization-id= +out
delete  app-clips header-images delete: confirm id= +out
read    app-clips header-images view: id= +out
write   app-clips invocations create: build-bundle-id= locale= localization-id= title= url= +out
delete  app-clips invocations delete: confirm invocation-id= +out
read    app-clips invocations list: build-bundle-id= +out +page
write   app-clips invocations localizations create: invocation-id= locale= title= +out
delete  app-clips invocations localizations delete: confirm localization-id= +out
read    app-clips invocations localizations list: invocation-id= limit= +out
write   app-clips invocations localizations update: localization-id= title= +out
write   app-clips invocations update: invocation-id= url= +out
read    app-clips invocations view: invocation-id= +out
read    app-clips list: app= bundle-id= +out +page
write   app-clips review-details create: experience-id= url= +out
write   app-clips review-details update: id= url= +out
read    app-clips review-details view: id= +out
read    app-clips view: id= +out

write   app-events create: app= deep-link= end= event-type= name= primary-locale= priority= publish-start= purchase-requirement= purpose= start= territories= +out
delete  app-events delete: confirm event-id= id= +out
read    app-events links: event-id= +out +page
read    app-events list: app= event-state= fields= id= include= localization-fields= localizations-limit= +out +page
write   app-events localizations create: event-id= locale= long-description= name= short-description= +out
delete  app-events localizations delete: confirm id= localization-id= +out
read    app-events localizations list: event-id= include= placements-limit= +out +page
write   app-events localizations placements create: if-exists= image-id= localization-id= placement-group= placement-type= video-id= +out
delete  app-events localizations placements delete: confirm id= placement-ids= +out
read    app-events localizations placements list: asset-image-fields= asset-video-fields= custom-page-localization= image-id= include= localization-id= placement-group= placement-id= placement-type= retention-message-version-fields= sort= state= treatment-localization= version-localization= video-id= +out +page
write   app-events localizations placements swap: confirm image-id= localization-id= placement-id= placement-type= video-id= +out
read    app-events localizations placements view: fields= id= include= +out
read    app-events localizations screenshots list: localization-id= +out +page
read    app-events localizations screenshots-links: localization-id= +out +page
write   app-events localizations update: id= localization-id= long-description= name= short-description= +out
read    app-events localizations video-clips list: localization-id= +out +page
read    app-events localizations video-clips-links: localization-id= +out +page
read    app-events localizations view: id= include= localization-id= placements-limit= +out
write   app-events screenshots create: asset-type= event-id= locale= localization-id= path=read +out
delete  app-events screenshots delete: confirm id= screenshot-id= +out
read    app-events screenshots links: event-id= locale= localization-id= +out +page
read    app-events screenshots list: event-id= locale= localization-id= +out +page
read    app-events screenshots view: id= screenshot-id= +out
write   app-events submit: app= confirm event-id= platform= +out
write   app-events update: deep-link= end= event-id= event-type= id= name= primary-locale= priority= publish-start= purchase-requirement= purpose= start= territories= +out
write   app-events video-clips create: asset-type= event-id= locale= localization-id= path=read preview-frame-time-code= time-code= +out
delete  app-events video-clips delete: clip-id= confirm id= +out
read    app-events video-clips links: event-id= locale= localization-id= +out +page
read    app-events video-clips list: event-id= locale= localization-id= +out +page
write   app-events video-clips set-poster-frame: clip-id= id= time-code= +out
read    app-events video-clips view: clip-id= id= +out
read    app-events view: event-id= id= +out

write   asset-library images archive: confirm id= +out
delete  asset-library images delete: confirm id= +out
read    asset-library images list: app= category= id= library-id= reference-name= sort= spec-id= state= +out +page
read    asset-library images placements: custom-page-localization= event-localization= id= placement-group= placement-id= placement-type= sort= state= treatment-localization= version-localization= video-id= +out +page
write   asset-library images rename: id= name= reference-name= +out
write   asset-library images unarchive: id= +out
write   asset-library images upload: app= category= file=read library-id= poll-interval= progress reference-name= +out
read    asset-library images view: id= +out
write   asset-library manifest apply: app= confirm journal= manifest=read replace version-id= +out
read    asset-library manifest plan: app= manifest=read version-id= +out
write   asset-library placements create: custom-page-localization-id= event-localization-id= if-exists= image-id= placement-group= placement-type= retention-message-version-id= treatment-localization-id= version-localization-id= video-id= +out
delete  asset-library placements delete: confirm id= placement-ids= +out
read    asset-library placements list: app= asset-image-fields= asset-video-fields= custom-page-localization= custom-page-localization-id= event-localization= event-localization-id= image-id= include= locale= placement-group= placement-id= placement-type= platform= retention-message-version-fields= retention-message-version-id= sort= state= treatment-localization= treatment-localization-id= version= version-id= version-localization= version-localization-id= video-id= +out +page
write   asset-library placements reorder: custom-page-localization-id= placement-group= placement-ids= treatment-localization-id= version-localization-id= +out
write   asset-library placements swap: confirm custom-page-localization-id= event-localization-id= image-id= placement-id= placement-type= treatment-localization-id= version-localization-id= video-id= +out
read    asset-library placements view: fields= id= include= +out
read    asset-library specs: feature= placement-profile-group= placement-type= spec= +out
write   asset-library videos archive: confirm id= +out
delete  asset-library videos delete: confirm id= +out
read    asset-library videos list: app= category= id= library-id= reference-name= sort= spec-id= state= +out +page
read    asset-library videos placements: custom-page-localization= event-localization= id= image-id= placement-group= placement-id= placement-type= sort= state= treatment-localization= version-localization= +out +page
write   asset-library videos rename: id= name= reference-name= +out
write   asset-library videos set-poster-frame: id= time-code= +out
write   asset-library videos unarchive: id= +out
write   asset-library videos upload: app= category= file=read library-id= no-wait poll-interval= reference-name= time-code= +out
read    asset-library videos view: id= +out
read    asset-library view: app= +out

read    diff localizations: app= from-version= path=read to-version= version= +out

write   localizations create: app= app-id= description= if-exists= keywords= locale= marketing-url= platform= promotional-text= support-url= version= version-id= whats-new= +out
delete  localizations delete: app= app-id= app-info= app-info-id= confirm dry-run id= locale= localization-id= platform= type= version= version-id= +out
local   localizations download: app= app-id= app-info= app-info-id= locale= path=write type= version= version-id= +out +page
read    localizations list: app= app-id= app-info= app-info-fields= app-info-id= app-store-version-fields= include= locale= placements-limit= platform= preview-set-fields= screenshot-set-fields= type= version= version-id= +out +page
write   localizations placements create: if-exists= image-id= localization-id= placement-group= placement-type= video-id= +out
delete  localizations placements delete: confirm id= placement-ids= +out
read    localizations placements list: asset-image-fields= asset-video-fields= custom-page-localization= event-localization= image-id= include= localization-id= placement-group= placement-id= placement-type= retention-message-version-fields= sort= state= treatment-localization= video-id= +out +page
write   localizations placements reorder: localization-id= placement-group= placement-ids= +out
write   localizations placements swap: confirm image-id= localization-id= placement-id= placement-type= video-id= +out
read    localizations placements view: fields= id= include= +out
read    localizations preview-sets links: localization-id= +out +page
read    localizations preview-sets list: include= localization-id= +out +page
read    localizations preview-sets view: id= include= +out
delete  localizations screenshot-sets delete: confirm id= +out
read    localizations screenshot-sets links: localization-id= +out +page
read    localizations screenshot-sets list: include= localization-id= screenshot-fields= +out +page
read    localizations screenshot-sets view: id= include= +out
write   localizations search-keywords add: keywords= localization-id= +out
delete  localizations search-keywords delete: confirm keywords= localization-id= +out
read    localizations search-keywords list: localization-id= +out +page
read    localizations supported-locales: version= version-id= +out
write   localizations update: app= app-id= app-info= app-info-id= clear-privacy-policy-url clear-promotional-text clear-subtitle confirm description= id= keywords= locale= localization-id= marketing-url= name= platform= privacy-choices-url= privacy-policy-text= privacy-policy-url= promotional-text= subtitle= support-url= type= version= version-id= whats-new= +out
write   localizations upload: app= app-id= app-info= app-info-id= dry-run locale= path=read type= version= version-id= +out
read    localizations view: fields= id= include= placements-limit= type= +out

write   metadata apply: allow-deletes app= app-info= confirm dir=read dry-run!plan if-exists= include= platform= review-dir= version= +out
local   metadata approve: all key= note= review-dir=write scope= +out
local   metadata init: dir=write force locale= version= +out
write   metadata keywords apply: app= confirm dir=read platform= version= +out
read    metadata keywords audit: app= app-info= blocked-term= blocked-terms-file=read platform= strict version= version-id= +out
read    metadata keywords diff: app= dir=read platform= version= +out
local   metadata keywords import: dir=write dry-run format= input=read locale= side-data-report-file=write version= +out
local   metadata keywords localize: dir=write dry-run from-locale= overwrite to-locales= version= +out
read    metadata keywords plan: app= dir=read platform= version= +out
write   metadata keywords push: continue-on-error= input=read version-id= +out
write   metadata keywords sync: app= confirm dir=write dry-run format= input=read locale= platform= side-data-report-file=write version= +out
local   metadata plan: allow-deletes app= app-info= dir=read if-exists= include= platform= review-dir=write version= +out
local   metadata pull: app= app-info= dir=write force include= platform= version= version-id= +out
write   metadata push: allow-deletes app= app-info= confirm dir=read dry-run if-exists= include= platform= version= +out
read    metadata status: review-dir= +out
read    metadata validate: app= check-urls dir=read platform= subscription-app version= +out

local   migrate export: app= output-dir=write version-id= +out
write   migrate import: allow-external-metadata allow-external-screenshots allow-symlinked-deliverfile app= check-remote confirm dry-run fastlane-dir=read include-sensitive!secret skip-app-clip skip-previews skip-screenshots version-id= +out
read    migrate metadata
read    migrate validate: allow-external-metadata fastlane-dir=read skip-screenshots +out

write   nominations create: app= description= device-families= has-in-app-events in-app-events= launch-in-select-markets-first locales= name= notes= pre-order-enabled publish-end-date= publish-start-date= submitted supplemental-materials-uris= supported-territories= type= +out
delete  nominations delete: confirm id= +out
read    nominations list: actor-fields= app= app-fields= fields= in-app-events-limit= include= related-apps-limit= sort= status= supported-territories-limit= type= +out +page
write   nominations update: app= archived description= device-families= has-in-app-events id= in-app-events= launch-in-select-markets-first locales= name= notes= pre-order-enabled publish-end-date= publish-start-date= submitted supplemental-materials-uris= supported-territories= type= +out
read    nominations view: actor-fields= app-fields= fields= id= in-app-events-limit= include= related-apps-limit= supported-territories-limit= +out

write   product-pages custom-pages create: app= from-custom-page= from-version= name= +out
delete  product-pages custom-pages delete: confirm custom-page-id= +out
read    product-pages custom-pages list: app= app-fields= fields= include= version-fields= versions-limit= visible= +out +page
write   product-pages custom-pages localizations create: custom-page-version-id= locale= promotional-text= +out
delete  product-pages custom-pages localizations delete: confirm localization-id= +out
read    product-pages custom-pages localizations list: custom-page-version-id= include= placements-limit= version-id= +out +page
write   product-pages custom-pages localizations placements create: if-exists= image-id= localization-id= placement-group= placement-type= video-id= +out
delete  product-pages custom-pages localizations placements delete: confirm id= placement-ids= +out
read    product-pages custom-pages localizations placements list: asset-image-fields= asset-video-fields= event-localization= image-id= include= localization-id= placement-group= placement-id= placement-type= retention-message-version-fields= sort= state= treatment-localization= version-localization= video-id= +out +page
write   product-pages custom-pages localizations placements reorder: localization-id= placement-group= placement-ids= +out
write   product-pages custom-pages localizations placements swap: confirm image-id= localization-id= placement-id= placement-type= video-id= +out
read    product-pages custom-pages localizations placements view: fields= id= include= +out
read    product-pages custom-pages localizations preview-sets list: localization-id= +out +page
write   product-pages custom-pages localizations preview-sets sync: confirm device-type= localization-id= path=read poll-interval= +out
write   product-pages custom-pages localizations preview-sets upload: device-type= localization-id= path=read poll-interval= +out
read    product-pages custom-pages localizations screenshot-sets list: include-screenshots localization-id= +out +page
write   product-pages custom-pages localizations screenshot-sets sync: concurrency= confirm device-type= dry-run incremental localization-id= no-wait path=read poll-interval= +out
write   product-pages custom-pages localizations screenshot-sets upload: concurrency= device-type= localization-id= no-wait path=read poll-interval= +out
write   product-pages custom-pages localizations search-keywords add: keywords= localization-id= +out
delete  product-pages custom-pages localizations search-keywords delete: confirm keywords= localization-id= +out
read    product-pages custom-pages localizations search-keywords list: localization-id= +out +page
write   product-pages custom-pages localizations update: localization-id= promotional-text= +out
read    product-pages custom-pages localizations view: include= localization-id= placements-limit= +out
read    product-pages custom-pages screenshots plan: app= custom-page-id= device-type= path=read +out
write   product-pages custom-pages update: custom-page-id= name= visible= +out
write   product-pages custom-pages versions create: custom-page-id= deep-link= +out
read    product-pages custom-pages versions list: custom-page-id= +out +page
write   product-pages custom-pages versions update: custom-page-version-id= deep-link= +out
read    product-pages custom-pages versions view: custom-page-version-id= +out
read    product-pages custom-pages view: custom-page-id= +out
write   product-pages experiments create: app= name= platform= traffic-proportion= v2 version-id= +out
delete  product-pages experiments delete: confirm experiment-id= v2 +out
read    product-pages experiments list: app= state= v2 version-id= +out +page
write   product-pages experiments treatments create: app-icon-name= experiment-id= name= v2 +out
delete  product-pages experiments treatments delete: confirm treatment-id= +out
read    product-pages experiments treatments list: experiment-id= v2 +out +page
write   product-pages experiments treatments localizations create: locale= treatment-id= +out
delete  product-pages experiments treatments localizations delete: confirm localization-id= +out
read    product-pages experiments treatments localizations list: include= placements-limit= treatment-id= +out +page
write   product-pages experiments treatments localizations placements create: if-exists= image-id= localization-id= placement-group= placement-type= video-id= +out
delete  product-pages experiments treatments localizations placements delete: confirm id= placement-ids= +out
read    product-pages experiments treatments localizations placements list: asset-image-fields= asset-video-fields= custom-page-localization= event-localization= image-id= include= localization-id= placement-group= placement-id= placement-type= retention-message-version-fields= sort= state= version-localization= video-id= +out +page
write   product-pages experiments treatments localizations placements reorder: localization-id= placement-group= placement-ids= +out
write   product-pages experiments treatments localizations placements swap: confirm image-id= localization-id= placement-id= placement-type= video-id= +out
read    product-pages experiments treatments localizations placements view: fields= id= include= +out
read    product-pages experiments treatments localizations preview-sets list: localization-id= +out +page
write   product-pages experiments treatments localizations preview-sets upload: device-type= localization-id= path=read poll-interval= +out
read    product-pages experiments treatments localizations screenshot-sets list: include-screenshots localization-id= +out +page
write   product-pages experiments treatments localizations screenshot-sets sync: concurrency= confirm device-type= localization-id= no-wait path=read poll-interval= +out
write   product-pages experiments treatments localizations screenshot-sets upload: concurrency= device-type= localization-id= no-wait path=read poll-interval= +out
read    product-pages experiments treatments localizations view: include= localization-id= placements-limit= +out
write   product-pages experiments treatments update: app-icon-name= name= treatment-id= +out
read    product-pages experiments treatments view: treatment-id= +out
write   product-pages experiments update: experiment-id= name= started= traffic-proportion= v2 +out
read    product-pages experiments view: experiment-id= v2 +out

write   screenshots apply: app= approval-path= confirm manifest-path= platform= replace review-output-dir= skip-existing version= version-id= +out
tool    screenshots capture: bundle-id= name= output-dir=write provider= udid= wait-for-label= +out
read    screenshots coverage: app= ipa=read locale= platform= strict version= +out
delete  screenshots delete: confirm id= prune-library +out
local   screenshots download: app= device-type= format= id= locale= output=write output-dir=write overwrite platform= pretty version= version-id= version-localization=
tool    screenshots extract: locale-map= name-pattern= output-dir=write test-id= xcresult=read +out
tool    screenshots frame: bg-color= config= device= font= frame-color= input=read input-dir=read name= output-dir=write output-path=write overlay-config= parallel-workers= resume subtitle= subtitle-color= text-box text-box-color= text-box-padding= text-box-radius= text-position= title= title-color= watch watch-debounce= watch-raw-dir= watch-review-dir= +out
read    screenshots list: app= fields= limit= locale= localization-id= paginate platform= set-id= version= version-id= version-localization= +out
read    screenshots list-frame-devices: +out
tool    screenshots matrix: content-variant= device= locale= max-attempts= max-concurrency= plan=read progress-file=write resume retry-backoff= +out
read    screenshots plan: app= approval-path= manifest-path= platform= replace review-output-dir= skip-existing version= version-id= +out
write   screenshots reorder: ids= set-id= +out
local   screenshots review-approve: all-ready approval-path= device= id= key= locale= manifest-path= output-dir=write +out
local   screenshots review-generate: approval-path= framed-dir= output-dir=write raw-dir= +out
tool    screenshots review-open: dry-run html-path= output-dir=write +out
tool    screenshots run: bundle-id= output-dir=write plan= udid= +out
read    screenshots sizes: all device-type= display-type= +out
write   screenshots upload: app= asset-library concurrency= confirm device-type= dry-run locale= max-screenshots= no-wait path=read placement-group= platform= poll-interval= replace resume= skip-existing version= version-id= version-localization= +out
read    screenshots validate: device-type= display-type= expect= fan-out locale= path=read +out
read    screenshots validate-plan: plan=read +out

delete  video-previews delete: confirm id= +out
local   video-previews download: format= id= output=write output-dir=write overwrite pretty version-localization=
read    video-previews list: app= locale= localization-id= platform= version= version-id= version-localization= +out
write   video-previews set-poster-frame: id= time-code= timeout= wait +out
write   video-previews upload: app= asset-library confirm device-type= dry-run locale= no-wait path=read placement-group= platform= poll-interval= replace skip-existing time-code= version= version-id= version-localization= +out
`
