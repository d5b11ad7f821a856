// Maps each attribute of an age rating declaration to its flag of `asc age-rating edit`.

export const AGE_RATING_BOOLEANS = {
  advertising: 'advertising',
  ageAssurance: 'age-assurance',
  datingAndRelationships: 'dating-and-relationships',
  gambling: 'gambling',
  healthOrWellnessTopics: 'health-or-wellness-topics',
  lootBox: 'loot-box',
  messagingAndChat: 'messaging-and-chat',
  parentalControls: 'parental-controls',
  sharedLocation: 'shared-location',
  socialMedia: 'social-media',
  socialMediaAgeRestricted: 'social-media-age-restricted',
  unrestrictedWebAccess: 'unrestricted-web-access',
  userGeneratedContent: 'user-generated-content',
} as const

/** Required questions for which `age-rating edit` has had flags only since `ascVersion`. */
export const RECENT_QUESTIONS = { ascVersion: '7.6.0', names: ['datingAndRelationships', 'sharedLocation'] }

export const AGE_RATING_LEVELS = {
  alcoholTobaccoOrDrugUseOrReferences: 'alcohol-tobacco-drug-use',
  contests: 'contests',
  gamblingSimulated: 'gambling-simulated',
  gunsOrOtherWeapons: 'guns-or-other-weapons',
  horrorOrFearThemes: 'horror-fear',
  matureOrSuggestiveThemes: 'mature-suggestive',
  medicalOrTreatmentInformation: 'medical-treatment',
  profanityOrCrudeHumor: 'profanity-humor',
  sexualContentGraphicAndNudity: 'sexual-content-graphic-nudity',
  sexualContentOrNudity: 'sexual-content-nudity',
  violenceCartoonOrFantasy: 'violence-cartoon',
  violenceRealistic: 'violence-realistic',
  violenceRealisticProlongedGraphicOrSadistic: 'violence-realistic-graphic',
} as const
