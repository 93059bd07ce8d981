# 中小企业划型标准规定, 工信部联企业〔2011〕300号. Whether a revision has replaced it was not confirmed.
#
# Each measure gives the lower limits of small, medium and large, and a limit is included. Staff are people;
# revenue and assets are in 万 yuan. A business is in the highest class that it reaches on every measure.

farming:
  zh: 农林牧渔业
  en: Farming, forestry, livestock and fishing
  aliases: [agriculture, 农业, 农、林、牧、渔业]
  limits: {revenue: [50, 500, 20000]}
  evidence: unconfirmed

industrial:
  zh: 工业
  en: Industry
  aliases: [manufacturing, mining, 制造业, 采矿业]
  limits: {staff: [20, 300, 1000], revenue: [300, 2000, 40000]}
  evidence: secondary

construction:
  zh: 建筑业
  en: Construction
  limits: {revenue: [300, 6000, 80000], assets: [300, 5000, 80000]}
  evidence: secondary

wholesale:
  zh: 批发业
  en: Wholesale
  limits: {staff: [5, 20, 200], revenue: [1000, 5000, 40000]}
  evidence: secondary

retail:
  zh: 零售业
  en: Retail
  limits: {staff: [10, 50, 300], revenue: [100, 500, 20000]}
  evidence: secondary

transport:
  zh: 交通运输业
  en: Transport
  limits: {staff: [20, 300, 1000], revenue: [200, 3000, 30000]}
  evidence: secondary

warehousing:
  zh: 仓储业
  en: Warehousing
  limits: {staff: [20, 100, 200], revenue: [100, 1000, 30000]}
  evidence: secondary

post:
  zh: 邮政业
  en: Post
  limits: {staff: [20, 300, 1000], revenue: [100, 2000, 30000]}
  evidence: secondary

hotels:
  zh: 住宿业
  en: Hotels
  limits: {staff: [10, 100, 300], revenue: [100, 2000, 10000]}
  evidence: secondary

catering:
  zh: 餐饮业
  en: Catering
  limits: {staff: [10, 100, 300], revenue: [100, 2000, 10000]}
  evidence: secondary

information_transmission:
  zh: 信息传输业
  en: Information transmission
  limits: {staff: [10, 100, 2000], revenue: [100, 1000, 100000]}
  evidence: secondary

software:
  zh: 软件和信息技术服务业
  en: Software and IT services
  aliases: [软件, 软件业]
  limits: {staff: [10, 100, 300], revenue: [50, 1000, 10000]}
  evidence: secondary

real_estate:
  zh: 房地产开发经营
  en: Real estate development
  limits: {revenue: [100, 1000, 200000], assets: [2000, 5000, 10000]}
  evidence: secondary

property_management:
  zh: 物业管理
  en: Property management
  limits: {staff: [100, 300, 1000], revenue: [500, 1000, 5000]}
  evidence: secondary

business_services:
  zh: 租赁和商务服务业
  en: Leasing and business services
  limits: {staff: [10, 100, 300], assets: [100, 8000, 120000]}
  evidence: secondary

other:
  zh: 其他未列明行业
  en: Other
  aliases: [其他]
  limits: {staff: [10, 100, 300]}
  evidence: secondary
