// Apps, their settings, prices and availability. The notation is described in ../table.ts.
export default `
write   accessibility create: app= device-family= supports-audio-descriptions= supports-captions= supports-dark-interface= supports-differentiate-without-color-alone= supports-larger-text= supports-reduced-motion= supports-sufficient-contrast= supports-voice-control= supports-voiceover= +out
delete  accessibility delete: confirm id= +out
read    accessibility list: app= device-family= fields= state= +out +page
write   accessibility update: id= publish= supports-audio-descriptions= supports-captions= supports-dark-interface= supports-differentiate-without-color-alone= supports-larger-text= supports-reduced-motion= supports-sufficient-contrast= supports-voice-control= supports-voiceover= +out
read    accessibility view: fields= id= +out

read    age-rating audit: app= paginate +out
write   age-rating edit: advertising= age-assurance= age-rating-override= age-rating-override-v2= alcohol-tobacco-drug-use= all-none app= app-info= app-info-id= clear-grac-rating-classification-number contests= dating-and-relationships= developer-age-rating-info-url= gambling= gambling-simulated= grac-rating-classification-number= guns-or-other-weapons= health-or-wellness-topics= horror-fear= id= kids-age-band= korea-age-rating-override= loot-box= mature-suggestive= medical-treatment= messaging-and-chat= parental-controls= profanity-humor= sexual-content-graphic-nudity= sexual-content-nudity= shared-location= social-media= social-media-age-restricted= unrestricted-web-access= user-generated-content= version-id= violence-cartoon= violence-realistic= violence-realistic-graphic= +out
read    age-rating view: app= app-info= app-info-id= fields= version-id= +out

read    agreements territories list: id= +out +page

write   alternative-distribution domains create: domain= reference-name= +out
delete  alternative-distribution domains delete: confirm domain-id= +out
read    alternative-distribution domains list: +out +page
read    alternative-distribution domains view: domain-id= +out
read    alternative-distribution keys app: app= +out
write   alternative-distribution keys create: app= public-key= public-key-path= +out
delete  alternative-distribution keys delete: confirm key-id= +out
read    alternative-distribution keys list: +out +page
read    alternative-distribution keys view: key-id= +out
read    alternative-distribution packages app-store-version: app-store-version-id= +out
write   alternative-distribution packages create: app-store-version-id= +out
read    alternative-distribution packages deltas: delta-id= +out
read    alternative-distribution packages variants: variant-id= +out
read    alternative-distribution packages versions deltas: version-id= +out +page
read    alternative-distribution packages versions list: package-id= +out +page
read    alternative-distribution packages versions variants: version-id= +out +page
read    alternative-distribution packages versions view: version-id= +out
read    alternative-distribution packages view: package-id= +out

write   android-ios-mapping create: android-package-name= app= fingerprints= +out
delete  android-ios-mapping delete: confirm mapping-id= +out
read    android-ios-mapping list: app= fields= +out +page
write   android-ios-mapping update: android-package-name= clear-android-package-name clear-fingerprints fingerprints= mapping-id= +out
read    android-ios-mapping view: fields= mapping-id= +out

write   app-setup availability edit: all-territories app= available= available-in-new-territories= exclude-territories= territory= +out
read    app-setup availability view: allow-missing app= id= +out
write   app-setup categories set: app= app-info= primary= primary-subcategory-one= primary-subcategory-two= secondary= secondary-subcategory-one= secondary-subcategory-two= +out
write   app-setup info set: app= app-info= bundle-id= content-rights= locale= name= primary-locale= privacy-choices-url= privacy-policy-text= privacy-policy-url= subtitle= +out
write   app-setup localizations upload: app= app-info= dry-run locale= path=read type= version= +out
write   app-setup pricing set: app= base-territory= free price= price-point= refresh start-date= tier= +out

read    app-tags links: app= +out +page
read    app-tags list: app= fields= include= sort= territory-fields= territory-limit= visible-in-app-store= +out +page
read    app-tags territories: fields= id= +out +page
read    app-tags territories-links: id= +out +page
write   app-tags update: confirm id= visible-in-app-store +out
read    app-tags view: app= fields= id= include= territory-fields= territory-limit= +out

read    apps: app-info-fields= bundle-id= iap-fields= name= retention-message-fields= review-submission-state= sku= sort= subscription-group-fields= version-state= +out +page
read    apps app-encryption-declarations list: app-fields= build= build-fields= build-id= build-limit= document-fields= fields= id= include= +out +page
read    apps ci-product view: id= +out
write   apps content-rights edit: app= uses-third-party-content= +out
read    apps content-rights view: app= +out
write   apps info edit: app= copy-from-locale= description= dry-run from-dir=read keywords= locale= locales= marketing-url= platform= promotional-text= state= support-url= version= version-id= whats-new= +out
read    apps info list: age-rating-fields= app= fields= include= +out
read    apps info relationships primary-category: app= app-info= app-info-id= id= info-id= +out
read    apps info relationships primary-subcategory-one: app= app-info= app-info-id= id= info-id= +out
read    apps info relationships primary-subcategory-two: app= app-info= app-info-id= id= info-id= +out
read    apps info relationships secondary-category: app= app-info= app-info-id= id= info-id= +out
read    apps info relationships secondary-subcategory-one: app= app-info= app-info-id= id= info-id= +out
read    apps info relationships secondary-subcategory-two: app= app-info= app-info-id= id= info-id= +out
read    apps info relationships view: app= app-info= app-info-id= id= info-id= +out
read    apps info territory-age-ratings list: app= app-info= app-info-id= fields= id= include= info-id= territory-fields= +out +page
read    apps info view: age-rating-fields= app= app-fields= app-id= app-info= app-info-id= app-info-localization-fields= category-fields= fields= id= include= info-id= locale= platform= state= version= version-id= +out +page
read    apps list: app-info-fields= bundle-id= iap-fields= name= retention-message-fields= review-submission-state= sku= sort= subscription-group-fields= version-state= +out +page
read    apps public descriptions: app= country= id= +out
read    apps public prices: app= country= id= +out
read    apps public rank: app= country= platform= term= +out
read    apps public search: country= limit= term= +out
read    apps public storefronts list: +out
read    apps public view: app= country= id= +out
read    apps published: +out
local   apps registry pull: confirm dry-run path=write prune-missing +out
delete  apps remove-beta-testers: app= confirm tester= +out
write   apps rename: app= app-info= locale= name= +out
read    apps search-keywords list: app= locale= platform= +out +page
write   apps search-keywords set: app= confirm keywords= locale= platform= version= +out
read    apps subscription-grace-period view: app= +out
write   apps update: accessibility-url= bundle-id= content-rights= group-purchase-invitation-mode= id= primary-locale= sandbox-subscription-status-url= streamlined-purchasing-enabled= subscription-status-url= +out
read    apps view: app= app-id= app-info-fields= fields= iap-fields= id= include= retention-message-fields= subscription-group-fields= +out
read    apps wall: limit= sort= +out
write   apps wall submit: app= confirm country= dry-run link= name= +out

read    categories list: platform= +out +page
read    categories parent: category-id= +out
write   categories set: app= app-info= primary= primary-subcategory-one= primary-subcategory-two= secondary= secondary-subcategory-one= secondary-subcategory-two= +out
read    categories subcategories: category-id= +out +page
read    categories view: category-id= include= +out

read    encryption declarations app view: id= +out
read    encryption declarations app-encryption-declaration-document view: id= +out
write   encryption declarations assign-builds: build= build-id= id= +out
write   encryption declarations create: app= app-description= available-on-french-store contains-proprietary-cryptography contains-third-party-cryptography +out
read    encryption declarations exempt-declare: plist=write
read    encryption declarations list: app= app-fields= build= build-fields= build-id= build-limit= document-fields= fields= include= +out +page
read    encryption declarations view: app-fields= build-fields= build-limit= document-fields= fields= id= include= +out
write   encryption documents upload: declaration= file=read +out
read    encryption documents view: fields= id= +out

write   eula create: agreement-text= all-territories app= territory= +out
delete  eula delete: confirm id= +out
read    eula list: app= +out
write   eula update: agreement-text= all-territories id= territory= +out
read    eula view: app= id= +out

write   marketplace search-details create: app= catalog-url= +out
delete  marketplace search-details delete: confirm search-detail-id= +out
write   marketplace search-details update: catalog-url= search-detail-id= +out
read    marketplace search-details view: app= fields= +out
write   marketplace webhooks create: secret= url= +out
delete  marketplace webhooks delete: confirm webhook-id= +out
read    marketplace webhooks list: fields= +out +page
write   marketplace webhooks update: secret= url= webhook-id= +out
read    marketplace webhooks view: webhook-id= +out

write   pre-orders disable: territory-availability= +out
write   pre-orders enable: app= release-date= territory= +out
write   pre-orders end: confirm territory-availability= +out
read    pre-orders list: availability= +out +page
write   pre-orders update: available= pre-order-enabled= release-date= territory-availability= +out
read    pre-orders view: app= +out

write   pricing availability create: all-territories app= app-id= available= available-in-new-territories= exclude-territories= if-exists= pre-order-enabled= release-date= territory= +out
write   pricing availability edit: all-territories app= available= available-in-new-territories= exclude-territories= territory= +out
read    pricing availability platforms: app= app-id= +out
delete  pricing availability remove-from-sale: all-platforms app= confirm +out
read    pricing availability territory-availabilities: app= app-id= availability= available= territory= +out +page
read    pricing availability view: allow-missing app= id= +out
read    pricing current: all-territories allow-missing app= app-id= territory= +out
write   pricing ppp: app= app-id= base-price= base-territory= confirm dry-run round= start-date= territory= workers= +out
read    pricing price-points: app= app-id= include= territory= territory-fields= +out +page
read    pricing price-points equalizations: include= price-point= territory-fields= +out +page
read    pricing price-points view: price-point= +out
read    pricing schedule automatic-prices: app= app-id= resolved schedule= +out +page
write   pricing schedule create: app= base-territory= confirm end-date= free price= price-point= refresh return-price-point= start-date= tier= +out
write   pricing schedule edit: app= app-id= confirm end-date= price-point= start-date= +out
read    pricing schedule manual-prices: app= app-id= resolved schedule= +out +page
read    pricing schedule view: app= app-id= id= include= +out
read    pricing territories list: +out +page
read    pricing tiers: app= app-id= refresh territory= +out

write   routing-coverage create: file=read version-id= +out
delete  routing-coverage delete: confirm id= +out
read    routing-coverage info: id= +out
read    routing-coverage view: version-id= +out
`
