// Reports, analytics and customer reviews. The notation is described in ../table.ts.
export default `
read    analytics compare: app= by-currency frequency= from= from-end= source= subtype= to= to-end= type= vendor= +out
local   analytics download: all-segments app= category= create-request!write decompress dir=write granularity= instance-id= output=write output-dir=write output-format= pretty report= request-id= segment-id= since=
read    analytics instances links: instance-id= +out +page
read    analytics instances list: granularity= processing-date= report-id= +out +page
read    analytics instances view: instance-id= +out
read    analytics reports links: report-id= +out +page
read    analytics reports list: category= name= request-id= +out +page
read    analytics reports view: report-id= +out
write   analytics request: access-type= app= reuse-existing +out
read    analytics requests: access-type= app= request-id= +out +page
delete  analytics requests delete: confirm request-id= +out
read    analytics requests list: access-type= app= request-id= +out +page
local   analytics sales: allow-missing date= decompress frequency= output=write output-dir=write output-file=write output-format= output-path=write pretty since= subtype= type= until= vendor= version=
read    analytics segments list: instance-id= +out +page
read    analytics segments view: segment-id= +out
read    analytics view: granularity= include-segments instance-id= processing-date= request-id= +out +page

read    finance regions: +out
local   finance reports: date= decompress output=write output-file=write output-format= output-path=write pretty region= report-type= vendor=

read    insights daily: app= by-currency date= vendor= +out
read    insights weekly: app= by-currency source= vendor= week= +out

read    optimize keywords discover: app= country= genre= limit= +ads +out
read    optimize keywords rank: app= country= keywords= platform= workers= +out
read    optimize keywords score: app= country= genre= keywords= workers= +ads +out
read    optimize search plan: app= app-info= country= genre= locale= out-dir=write platform= version= window= +ads +out

read    performance diagnostics list: app= build= build-id= build-number= diagnostic-type= exclude-expired fields= latest not-expired platform= version= +out +page
read    performance diagnostics view: id= limit= +out
local   performance download: app= build= build-id= decompress device-type= diagnostic-id= limit= metric-type= output=write output-format= platform= pretty
read    performance metrics list: app= device-type= metric-type= platform= +out
read    performance metrics view: build= build-id= device-type= metric-type= platform= +out
read    performance overview: app= device-type= +out

read    reviews: app= fields= include= include-response only-unresponded response-fields= response-state= review-territory= sort= stars= territory= territory-fields= +out +page
read    reviews digest: app= lowest= since= state-file= write-state!local +out
read    reviews list: app= fields= include= include-response only-unresponded response-fields= response-state= review-territory= sort= stars= territory= territory-fields= +out +page
read    reviews ratings: all app= country= workers= +out
write   reviews respond: response= review-id= +out
write   reviews respond-batch: app= confirm dry-run file=read response-state= skip-existing +out
delete  reviews response delete: confirm id= +out
read    reviews response for-review: review-id= +out
read    reviews response view: id= +out
read    reviews summarizations: app= fields= include= platform= territory= territory-fields= +out +page
read    reviews view: fields= id= include= response-fields= territory-fields= +out
`
